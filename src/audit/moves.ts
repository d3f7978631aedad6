import { posix } from "node:path";
import { byFrequency, unique } from "../domain/collections.js";
import type { FileDiff } from "../git/trees.js";
import { commandsIn } from "../project/commands.js";
import { definitionsIn, isInComment } from "./definitions.js";
import { isGlob } from "./path-index.js";
import type { CommandReference } from "./reference.js";

const EMPTY_BLOB = /^(?:e69de29bb2d1|473a0f4c3be8)/;
/** Git pairs files that are half alike, as two that are mostly a licence's header are. */
const SURELY_ALIKE = 70;

const stemOf = (path: string) => posix.parse(path).name.toLowerCase().replace(/[-_]/g, "");
/** `cart.ts` keeps its name as `lib/cart.js`, and as `cart/index.ts`. */
const keepsName = (path: string, to: string) => [to, posix.dirname(to)].map(stemOf).includes(stemOf(path));

/** Where each file went, of the renames that git found in one commit. It also pairs unrelated empty files. */
export function movesIn(renames: readonly FileDiff[]): Map<string, string> {
  return new Map(
    renames.flatMap(({ path, to, before = "", likeness = 0 }) =>
      to === undefined || EMPTY_BLOB.test(before) || (likeness < SURELY_ALIKE && !keepsName(path, to))
        ? []
        : [[path, to]],
    ),
  );
}

/** The new name of a file, or of a folder or a glob if most of its `files` went to one place together. */
export function destinationOf(
  path: string,
  files: readonly string[],
  moves: ReadonlyMap<string, string>,
): string | undefined {
  if (!path.endsWith("/") && !isGlob(path)) return moves.get(path);
  const folder = path.slice(0, path.lastIndexOf("/", isGlob(path) ? path.search(/[*{]/) : undefined) + 1);
  const homes = files.flatMap((file) => {
    const [to, within] = [moves.get(file), posix.dirname(`/${file.slice(folder.length)}`)];
    const home = to === undefined ? "" : `/${posix.dirname(to)}`;
    if (!home || home === "/." || (isGlob(path) && posix.basename(file) !== posix.basename(to ?? ""))) return [];
    return within === "/" ? `${home.slice(1)}/` : home.endsWith(within) ? `${home.slice(1, -within.length)}/` : [];
  });
  const [home] = byFrequency(homes);
  const together = homes.filter((each) => each === home).length;
  const isWhole = together * 2 > files.length && together >= 0.9 * files.filter((file) => moves.has(file)).length;
  return home !== undefined && home !== "/" && isWhole ? home + path.slice(folder.length) : undefined;
}

/** A file before and after the commit that took a name out of it. */
export interface Revised {
  path: string;
  before: string;
  after: string;
}

/** The one new command that runs exactly what the old one ran. */
export function renamedCommand(
  { runner, name }: CommandReference,
  { path, before, after }: Revised,
): string | undefined {
  const [old = [], now = []] = [before, after].map((text) =>
    commandsIn(path, text).filter((each) => each.runner === runner),
  );
  const body = old.find((each) => each.name === name)?.body;
  const heirs = now.filter((each) => body && each.body === body && !old.some((other) => other.name === each.name));
  return heirs.length === 1 ? heirs[0]?.name : undefined;
}

/** The one new name that stands where the old one stood, between the same lines, in its definition and wherever else it was. */
export function renamedSymbol(name: string, { before, after }: Revised): string | undefined {
  const [old = [], now = []] = [before, after].map((text) => text.split("\n").map((line) => line.trim()));
  const word = new RegExp(`\\b${name}\\b`, "g");
  const at = old.findIndex((line) => line.includes(name) && definitionsIn(line).includes(name));
  const known = new Set(before.match(/\w+/g));
  const uses = old.filter((line) => line.search(word) >= 0 && !isInComment(line, line.search(word)));
  const fresh = unique(definitionsIn(after)).filter((each) => !known.has(each));
  const heirs = fresh.filter((heir) => {
    const renamed = (line = "") => line.replace(word, heir);
    const place = now.indexOf(renamed(old[at]));
    // `class Cart {` could become any other class, so what follows must be the same too.
    const isSameThing = /[{(:[]$|=>$/.test(old[at] ?? "")
      ? [1, 2].every((step) => now[place + step] === renamed(old[at + step]))
      : [-1, 1].every((step) => (now[place + step] ?? "") === renamed(old[at + step]));
    return at >= 0 && place >= 0 && isSameThing && uses.every((line) => now.includes(renamed(line)));
  });
  return heirs.length === 1 ? heirs[0] : undefined;
}
