import { InputError } from "../../domain/errors.js";
import type { ReadContext } from "./format.js";

type Place = Pick<ReadContext, "path" | "limits">;

/** Markdown, JSON and YAML are parsed as a whole, into a tree that takes up to a hundred times their size. */
export function refuseLargeDocument(text: string, { path, limits }: Place): void {
  const size = Buffer.byteLength(text);
  if (size <= limits.documentBytes) return;
  const fix = 'Split it, list it under "exclude", or raise limits.documentBytes in the settings';
  throw new InputError(`${path} has ${size} bytes, over the limit of ${limits.documentBytes}. ${fix}.`);
}

export function refuseManyEntries(count: number, { path, limits }: Place): void {
  if (count <= limits.entries) return;
  const fix = 'Move old entries to a file listed under "exclude", or raise limits.entries in the settings';
  throw new InputError(`With ${path}, the logs have more than ${limits.entries} entries or lines. ${fix}.`);
}

/** Any line may be an entry, and parsing a million short ones would take gigabytes. */
export function refuseManyLines(text: string, place: Place): void {
  // Line endings are far quicker to count than lines with text, and seldom enough to matter.
  let most = 1;
  if (text.length > place.limits.entries) for (let at = 0; (at = text.indexOf("\n", at) + 1);) most++;
  if (most > place.limits.entries) refuseManyEntries(countOf(/^.+/gm, text), place);
}

/** How often `pattern`, which is global, matches. A list of the matches could itself be too large. */
export function countOf(pattern: RegExp, text: string): number {
  let count = 0;
  while (pattern.test(text)) count++;
  return count;
}
