import type { FilePatch } from "../domain/check.js";
import { definesCommands } from "../project/commands.js";
import { declaresDependencies } from "../project/dependencies.js";
import { definitionsIn, isInComment } from "./definitions.js";
import { holdsProofs } from "./facts.js";

const definedIn = (lines: readonly string[]) =>
  lines.flatMap((line) => definitionsIn(line).filter((name) => !isInComment(line, line.indexOf(name))));

/** Whether a diff may take away a path, a command or a dependency. */
export const mayRemoveMoreThanNames = (diff: readonly FilePatch[], exists: (path: string) => boolean): boolean =>
  diff.some(
    ({ path, from, removed }) =>
      from !== undefined ||
      !exists(path) ||
      (removed.length > 0 && (definesCommands(path) || declaresDependencies(path))),
  );

/** The names whose definitions a diff takes out of a file. */
export const namesRemoved = (diff: readonly FilePatch[]): string[] =>
  diff.flatMap(({ path, added, removed }) => {
    const gone = holdsProofs(path) ? definedIn(removed) : [];
    const kept = new Set(gone.length ? definedIn(added.map(({ text }) => text)) : []);
    return gone.filter((name) => !kept.has(name));
  });
