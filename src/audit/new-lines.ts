import type { Finding } from "../domain/finding.js";
import type { LineChange } from "../domain/proposal.js";
import { playbookBlocks } from "../playbooks/blocks.js";
import { bareLines, removing } from "../playbooks/lines.js";
import { BULLET, TAG } from "../playbooks/tags.js";
import { ruleText } from "../rules/rule-text.js";
import { cleanText } from "../text/clean.js";

export const lineAt = (text: string, line: number): string => bareLines(text)[line - 1] ?? "";

/** A column counts the byte order mark, which is no part of a line. */
const startOf = (text: string, { line, column }: Finding) =>
  column - 1 - Number(line === 1 && text.startsWith("\uFEFF"));

export const standsIn = (text: string, finding: Finding): boolean =>
  lineAt(text, finding.line).startsWith(finding.ref, startOf(text, finding));

/** Each would end a link, a code span, a cell, a quoted glob or a command's argument. */
const BREAKS_MARKUP = /[\s`()<>|"']/g;

/** Whether its new name can simply be put in its place. */
export function canRename(text: string, finding: Finding): boolean {
  const { isRepairable, now, ref } = finding;
  if (!isRepairable || now === undefined || !standsIn(text, finding)) return false;
  return (now.match(BREAKS_MARKUP) ?? []).every((mark) => ref.includes(mark)) && !setsApart(text, ref, now);
}

/** A file with both names on one line tells of the change, as in "migrate from A to B", and needs the old name for it. */
function setsApart(text: string, old: string, now: string): boolean {
  const [longer, shorter] = old.length > now.length ? [old, now] : [now, old];
  return bareLines(text).some((line) => line.includes(longer) && line.replaceAll(longer, " ").includes(shorter));
}

/** A line with the new names of its findings. Undefined if two of them overlap. */
export function renamed(text: string, line: number, findings: readonly Finding[]): string | undefined {
  let [words, end] = [lineAt(text, line), Infinity];
  for (const finding of findings.toSorted((a, b) => b.column - a.column)) {
    const { ref, now = ref } = finding;
    const start = startOf(text, finding);
    if (start + ref.length > end) return undefined;
    [words, end] = [words.slice(0, start) + now + words.slice(start + ref.length), start];
  }
  return words;
}

const blockAt = (text: string, line: number) =>
  playbookBlocks(text).findLast((block) => block.line <= line && line <= block.endLine);

/** Indentation, the marks of a quote or a heading, and the branches of a tree listing. */
const LEAD = /^(?:[\s>│├└─]|#{1,6}(?= ))*/;
const LINK = /\[[^[\]<@]*\]\(([^\s()<]*)\)/g;

function leadOf(line: string): string {
  const marks = LEAD.exec(line)?.[0] ?? "";
  return marks + (BULLET.exec(line.slice(marks.length))?.[0] ?? "");
}

/** A line in other words. It keeps its indentation, bullet and tag. Undefined if the words say nothing. */
export function inOtherWords(text: string, line: number, given: string): string | undefined {
  const old = lineAt(text, line);
  const plain = cleanText(given.replace(/<!--.*?-->/g, " "));
  const words = plain.slice(leadOf(plain).length);
  // A rule may hold no link, but a line may keep those that it has, and link to the repository's own files.
  const unlinked = words.replace(LINK, (link, target: string) =>
    old.includes(link) || /^[\w.][\w./#-]*$/.test(target) ? "link" : link,
  );
  const isCode = blockAt(text, line)?.type === "code" && !/^(?:```|~~~)|<!--/.test(words);
  const safe = isCode || ruleText(unlinked) === unlinked ? words : ruleText(words);
  const tag = TAG.exec(old)?.[0];
  return safe ? leadOf(old) + safe + (tag ? ` ${tag}` : "") : undefined;
}

/** The change that removes a line, if it is a whole item, row or paragraph on which nothing below depends. */
export function withoutLine(text: string, line: number): LineChange | undefined {
  const blocks = playbookBlocks(text);
  const at = blocks.findIndex((block) => block.line === line && block.endLine === line);
  const [block, next] = [blocks[at], blocks[at + 1]];
  if (!block || TAG.test(lineAt(text, line)) || /:[*_]*$/.test(block.text)) return undefined;
  const indentOf = (number: number) => lineAt(text, number).search(/\S/);
  const hasChildren = next !== undefined && indentOf(next.line) > indentOf(line);
  const isWhole = ["item", "row", "paragraph"].includes(block.type) && !hasChildren;
  return isWhole ? removing(text, line) : undefined;
}

/** The lines around one, after the heading that they stand under. */
export function passageAround(text: string, line: number): string {
  const heading = playbookBlocks(text).findLast((block) => block.type === "heading" && block.line < line);
  const first = Math.max(heading?.endLine ?? 0, line - 6);
  const around = bareLines(text).slice(first, line + 5);
  return [...(heading ? [lineAt(text, heading.line)] : []), ...around].join("\n");
}
