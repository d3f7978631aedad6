import { maskCode } from "../text/code-spans.js";
import { playbookBlocks } from "./blocks.js";

type Range = [start: number, end: number];

/** Strikes end with their paragraph or list item. */
const STRUCK = /~~(?=\S)(?:(?!~~|\n\s*(?:\n|[-*+] ))[^])+~~|<(del|s|strike)>(?:(?!<\1>)[^])*?<\/\1>/gi;

const blank = (text: string) => text.replace(/[^\n]/g, " ");

/**
 * A playbook with spaces in the place of all that is fenced, commented out or struck through, so that each line and
 * column stays where it was. A comment that matches `keep` stays, unless it lies in such a part itself.
 */
export function blankedOut(text: string, keep: RegExp): string {
  const lines = text.split("\n");
  for (const { type, markup, line, endLine } of playbookBlocks(text)) {
    if (type !== "code" || !markup) continue;
    for (let at = line - 1; at < endLine; at++) lines[at] = blank(lines[at] ?? "");
  }
  const prose = lines.map(maskCode).join("\n");
  const comments = commentsIn(prose).filter(([start, end]) => {
    const comment = prose.slice(start, end);
    return keep.exec(comment)?.[0] !== comment;
  });
  const strikes = [...without(prose, comments).matchAll(STRUCK)];
  const struck = strikes.map(({ index, 0: found }): Range => [index, index + found.length]);
  return without(lines.join("\n"), [...comments, ...struck]);
}

/**
 * HTML ends a comment at the first `-->`, which may be a tag's. A person who wraps several tagged rules in one comment
 * means them all, so comments nest here. Only one that is never closed ends where HTML ends it.
 */
function commentsIn(prose: string): Range[] {
  const comments: Range[] = [];
  const open: number[] = [];
  for (const { index, 0: mark } of prose.matchAll(/<!--|-->/g)) {
    if (mark === "<!--") open.push(index);
    const start = mark === "-->" ? open.pop() : undefined;
    if (start !== undefined) comments.push([start, index + mark.length]);
  }
  for (const start of open) {
    const end = prose.indexOf("-->", start) + "-->".length;
    const startsLine = !prose.slice(prose.lastIndexOf("\n", start) + 1, start).trim();
    if (end > start + 2 && (startsLine || !prose.slice(start, end).includes("\n"))) comments.push([start, end]);
  }
  return comments;
}

function without(text: string, ranges: readonly Range[]): string {
  const parts: string[] = [];
  let done = 0;
  for (const [start, end] of ranges.toSorted(([a], [b]) => a - b)) {
    if (end <= done) continue;
    parts.push(text.slice(done, Math.max(done, start)), blank(text.slice(Math.max(done, start), end)));
    done = end;
  }
  return parts.join("") + text.slice(done);
}
