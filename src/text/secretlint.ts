import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import type { Range } from "./secret-labels.js";

/** The part of secretlint's rule interface that its scanners use. Its own runner is asynchronous and works on files. */
interface Rule {
  meta: { id: string };
  create(context: object, options: object): { file(source: object): unknown };
}

const found: Range[] = [];
const context = { createTranslator: () => () => "", report: ({ range }: { range: Range }) => found.push(range) };

// The filter would let a log switch scanning off with a comment, and the GCP rule reads key files from disk.
const scanners = (rules as unknown as Rule[])
  .filter(({ meta }) => !/-(?:gcp|filter-comments)$/.test(meta.id))
  .map((rule) => rule.create(context, {}));

/** Where secretlint's recommended rules find a secret. */
export function secretRanges(content: string): Range[] {
  // Every secret that they know is a long word with a digit or a capital in it, and most text has none.
  if (!content.match(/\S{20,}/g)?.some((word) => /[\dA-Z]/.test(word))) return [];
  // A scanner that threw has left the ranges of another text.
  found.length = 0;
  for (const scanner of scanners) scanner.file({ content, filePath: "log.txt", ext: ".txt" });
  // Some rules report a range that stops short of the secret's end.
  const restAfter = (end: number) => /^[\w+/=-]*/.exec(content.slice(end, end + 300))?.[0].length ?? 0;
  return found.map(([start, end]): Range => [start, end + restAfter(end)]);
}
