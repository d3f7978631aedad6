import type { Mention, PathReference } from "./reference.js";

const ENTRY = /^([\s│|├└─`+\\-]*)([^\s│#←→]+)/;
const BRANCH = /[├└]─|[|`+\\]-- /;

/** Whether a block of code draws a tree of files: with branches, or by indenting under folders. */
export function isListing(lines: readonly string[]): boolean {
  const isFolder = (line = "") => /^\s*[\w.@-][^\s:]*\/(?:\s|$)/.test(line);
  const indentOf = (line = "") => line.search(/\S/);
  const opensFolder = (line: string, at: number) => isFolder(line) && indentOf(lines[at + 1]) > indentOf(line);
  return lines.some((line) => BRANCH.test(line) && /[/.]/.test(line) && !/[┐┘┤]/.test(line))
    ? !lines.some((line) => /[┌┐┘]/.test(line))
    : lines.some(opensFolder);
}

/** For each line of a listing that starts on line `first`, its entry, with the folders that it is drawn under. */
export function entriesIn(lines: readonly string[], first: number, bases: string[]): Mention<PathReference>[][] {
  let open: { column: number; path: string; line: number }[] = [];
  return lines.map((text, at) => {
    const [, margin = "", ref] = ENTRY.exec(text) ?? [];
    if (ref === undefined || !/[\p{L}\p{N}]/u.test(ref)) return [];
    const column = margin.length;
    open = open.filter((above) => above.column < column);
    const parent = open.at(-1);
    const target = (parent?.path ?? "") + ref.replace(/^\.?\//, "");
    open.push({ column, path: target.replace(/\/?$/, "/"), line: first + at });
    const isNamed = /[/.]/.test(target);
    return isNamed
      ? [{ kind: "path", ref, column, target, bases, mayBeTail: true, listedUnder: parent?.line ?? 0 }]
      : [];
  });
}

/** In a playbook of the whole repository, the top of a listing is often its own name, which is in no path. */
export const withoutTop = ({ target, listedUnder, bases }: PathReference): string[] =>
  listedUnder && bases[0] === "" ? [target.slice(target.indexOf("/") + 1)] : [];
