import { maskCode } from "../text/code-spans.js";
import { type Block, frontMatterLines } from "../text/markdown.js";
import { withoutPrivate } from "../text/private.js";
import { playbookBlocks } from "./blocks.js";
import { blankedOut } from "./in-force.js";

/**
 * Removing a section's last rule takes its heading too. Two rare cases need saying: `keep-heading`, where the heading
 * was there, empty, before us; `own-heading`, where ours had to go above text that is not part of the section.
 */
export type HeadingNote = "keep-heading" | "own-heading" | undefined;

export const tagOf = (id: string, note: HeadingNote): string =>
  `<!-- playbook-refine:${id}${note ? ` ${note}` : ""} -->`;

export const TAG = /<!-- ?playbook-refine:([\p{L}\p{M}\p{N}_.-]+)(?: (keep-heading|own-heading))? ?-->/u;
export const headingNoteOf = (line: string): HeadingNote => TAG.exec(line)?.[2] as HeadingNote;

export const BULLET = /^[ \t]*(?:[-*+]|\d{1,9}[.)])[ \t]+(?:\[[ xX]\][ \t]+)?/;

/** A rule as it is written, without its bullet and tag. */
export interface RuleLines {
  text: string;
  /** First and last line, from 1. A formatter or a person may have wrapped the rule. */
  line: number;
  endLine: number;
}

export interface TaggedRule extends RuleLines {
  id: string;
  note: HeadingNote;
}

/** A playbook's lines, with spaces for all that is fenced, commented out or struck through. */
export const linesInForce = (text: string): string[] => blankedOut(text, TAG).split("\n");

/** The rules that we added to a playbook and that are in force, as they read now. */
export function taggedRules(text: string): TaggedRule[] {
  if (!text.includes("playbook-refine:")) return [];
  const page = pageOf(withoutPrivate(text));
  return page.inForce.flatMap((line, at) => {
    const id = TAG.exec(maskCode(line))?.[1];
    const rule = id && id !== "end" && ruleAround(page, at);
    return rule ? [{ id, ...rule, note: headingNoteOf(line) }] : [];
  });
}

/** The list items and other lines in force that have no tag. */
export function untaggedRules(text: string): RuleLines[] {
  const page = pageOf(withoutPrivate(text));
  const rules: RuleLines[] = [];
  for (const [at, line] of page.inForce.entries()) {
    const rule = line.trim() && at >= (rules.at(-1)?.endLine ?? page.top) && ruleAround(page, at);
    if (rule) rules.push(rule);
  }
  const tagged = taggedRules(text);
  return rules.filter(({ line, endLine }) => !tagged.some((each) => each.line <= endLine && line <= each.endLine));
}

/** Every id that a tag has, in force or not. */
export const idsIn = (text: string): string[] => [...text.matchAll(new RegExp(TAG, "gu"))].map(([, id = ""]) => id);

interface Page {
  lines: string[];
  inForce: string[];
  /** The list items, by their first line. */
  items: Map<number, Block>;
  top: number;
}

const pageOf = (text: string): Page => ({
  lines: text.split("\n"),
  inForce: linesInForce(text),
  items: new Map(playbookBlocks(text).flatMap((block) => (block.type === "item" ? [[block.line, block]] : []))),
  top: frontMatterLines(text),
});

/** As in `~~Use npm.~~ Not since May.`, where what is left is a remark on the rule. */
const STRUCK_SENTENCE = /^~~[^~]*(?:[.!?。]~~|~~[.!?。])/;

/** The rule that line `at`, from 0, is part of. Undefined if its words were taken back. */
function ruleAround({ lines, inForce, items, top }: Page, at: number): RuleLines | undefined {
  const isWrapped = (line = "") => /^\s+\S/.test(line) && !BULLET.test(line);
  const goesOn = (next: number) => inForce[next]?.trim() && !TAG.test(lines[next] ?? "");
  const joined = (source: string[]) => source.map((each) => each.trim()).join(" ");
  const words = (source: string) => `${source} `.replace(BULLET, "").replace(TAG_AND_SPACE, "").trim();

  let first = at;
  while (first > top && isWrapped(lines[first])) first--;
  if (!BULLET.test(lines[first] ?? "") || lines.slice(first, at).some((each) => TAG.test(each))) first = at;
  let last = at;
  while (BULLET.test(lines[first] ?? "") && isWrapped(lines[last + 1]) && goesOn(last + 1)) last++;
  // Markdown also joins a line that is not indented. Its writer may not have meant that, so our edits leave it alone.
  let end = last;
  while (end + 1 < (items.get(first + 1)?.endLine ?? 0) && goesOn(end + 1)) end++;

  const text = words(joined(lines.slice(first, end + 1)));
  const [beforeTag = "", ...rest] = joined(inForce.slice(first, end + 1)).split(TAG_AND_SPACE);
  const wasWritten = words(joined(lines.slice(first, at + 1)).split(TAG)[0] ?? "") !== "";
  // A tag may have been moved to the start of its line.
  const standing = words(wasWritten ? beforeTag : (rest.at(-1) ?? ""));
  if (!/[^\s.*_]/.test(standing) || STRUCK_SENTENCE.test(text)) return undefined;
  return { text, line: first + 1, endLine: last + 1 };
}

const TAG_AND_SPACE = new RegExp(` ?${TAG.source}`, "u");

export const findRule = (text: string, id: string): TaggedRule | undefined =>
  taggedRules(text).find((rule) => rule.id === id);
