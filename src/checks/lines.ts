import type { FilePatch } from "../domain/check.js";
import { sharedEnds } from "../domain/collections.js";
import { plainText } from "../text/encoding.js";

/** As many bytes as git looks at. */
export const TELLING_BYTES = 8000;

/** Git's own test, but on characters, so that UTF-16 is text. */
export const isBinary = (bytes: Buffer): boolean => plainText(bytes.subarray(0, TELLING_BYTES)).includes("\0");

/** Undefined for a binary file. */
export function linesOf(bytes: Buffer): string[] | undefined {
  if (isBinary(bytes)) return undefined;
  const text = plainText(bytes);
  return text ? text.replace(/\n$/, "").split("\n") : [];
}

/** A diff in linear time. It may remove a line and add it again, which the checks take for a move. */
export function changedLines(
  before: readonly string[],
  after: readonly string[],
): Pick<FilePatch, "added" | "removed"> {
  const [start, end] = sharedEnds(before, after);
  const [old, now] = [before.slice(start, before.length - end), after.slice(start, after.length - end)];
  /** How many more of a line are still to come in the new text than in the old. */
  const surplus = new Map<string, number>();
  const count = (text: string, more: number) => surplus.set(text, (surplus.get(text) ?? 0) + more);
  for (const text of now) count(text, 1);
  for (const text of old) count(text, -1);

  const added: FilePatch["added"] = [];
  const removed: string[] = [];
  let next = 0;
  for (const [at, text] of now.entries()) {
    if (text !== old[next] && (surplus.get(text) ?? 0) > 0) {
      added.push({ line: start + at + 1, text });
      count(text, -1);
      continue;
    }
    const twin = old.indexOf(text, next);
    for (const gone of old.slice(next, twin)) {
      removed.push(gone);
      count(gone, 1);
    }
    next = twin + 1;
  }
  return { added, removed: removed.concat(old.slice(next)) };
}
