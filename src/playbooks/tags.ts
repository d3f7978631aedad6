import { frontMatterLines } from "../text/markdown.js";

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

export interface TaggedRule {
  id: string;
  text: string;
  /** First and last line, from 1. A formatter may have wrapped the rule. */
  line: number;
  endLine: number;
  note: HeadingNote;
}

/** The rules that we added to a playbook, as they read now. */
export function taggedRules(text: string): TaggedRule[] {
  if (!text.includes("playbook-refine:")) return [];
  const lines = text.split("\n");
  const top = frontMatterLines(text);
  return lines.flatMap((line, at) => {
    const id = TAG.exec(line)?.[1];
    if (!id || id === "end") return [];
    let first = at;
    while (first > top && /^\s+\S/.test(lines[first] ?? "") && !BULLET.test(lines[first] ?? "")) first--;
    if (!BULLET.test(lines[first] ?? "") || lines.slice(first, at).some((each) => TAG.test(each))) first = at;
    const source = lines.slice(first, at + 1).map((each) => each.trim());
    const rule = source.join(" ").replace(BULLET, "").replace(TAG, "").trim();
    return [{ id, text: rule, line: first + 1, endLine: at + 1, note: headingNoteOf(line) }];
  });
}

export const findRule = (text: string, id: string): TaggedRule | undefined =>
  taggedRules(text).find((rule) => rule.id === id);
