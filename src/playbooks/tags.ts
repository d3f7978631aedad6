import { frontMatterLines } from "../text/markdown.js";

/** `keep` marks a rule whose heading was there, empty, before it: removing the rule must leave the heading. */
export const tagOf = (id: string, keepHeading: boolean): string =>
  `<!-- playbook-refine:${id}${keepHeading ? " keep-heading" : ""} -->`;

export const TAG = /<!-- ?playbook-refine:([\p{L}\p{M}\p{N}_.-]+)( keep-heading)? ?-->/u;
export const BULLET = /^[ \t]*(?:[-*+]|\d{1,9}[.)])[ \t]+(?:\[[ xX]\][ \t]+)?/;

export interface TaggedRule {
  id: string;
  text: string;
  /** First and last line, from 1. A formatter may have wrapped the rule. */
  line: number;
  endLine: number;
  keepHeading: boolean;
}

/** The rules that we added to a playbook, as they read now. */
export function taggedRules(text: string): TaggedRule[] {
  if (!text.includes("playbook-refine:")) return [];
  const lines = text.split("\n");
  const top = frontMatterLines(text);
  return lines.flatMap((line, at) => {
    const [, id, keep] = TAG.exec(line) ?? [];
    if (!id || id === "end") return [];
    let first = at;
    while (first > top && /^\s+\S/.test(lines[first] ?? "") && !BULLET.test(lines[first] ?? "")) first--;
    if (!BULLET.test(lines[first] ?? "") || lines.slice(first, at).some((each) => TAG.test(each))) first = at;
    const source = lines.slice(first, at + 1).map((each) => each.trim());
    const rule = source.join(" ").replace(BULLET, "").replace(TAG, "").trim();
    return [{ id, text: rule, line: first + 1, endLine: at + 1, keepHeading: keep !== undefined }];
  });
}

export const findRule = (text: string, id: string): TaggedRule | undefined =>
  taggedRules(text).find((rule) => rule.id === id);
