import { CHECKS_FILE, type FilePatch, type Violation, WAIVER } from "../domain/check.js";
import { once } from "../domain/collections.js";
import { cleanText } from "../text/clean.js";
import { truncate } from "../text/format.js";
import type { CompiledCheck } from "./compile.js";

const LONGEST_QUOTE = 200;

/** An id ends in a letter or a digit, so a full stop or the end of a comment is no part of it. */
const WAIVED = new RegExp(`${WAIVER}:?\\s+([\\w.-]*\\w(?:\\s*,\\s*[\\w.-]*\\w)*)`, "g");

const waives = (line: string, id: string) =>
  [...line.matchAll(WAIVED)].some(([, list = ""]) => list.split(",").some((each) => each.trim() === id));

/** The files of a diff that a check is about. Our own records quote what the checks forbid. */
export const filesFor = ({ isAbout }: CompiledCheck, diff: readonly FilePatch[]): FilePatch[] =>
  diff.filter(({ path, isEdited }) => isEdited && isAbout(path) && !isOurs(path));

const isOurs = (path: string) => path === CHECKS_FILE || /^(?:\.playbook-refine|agents\/state)\//.test(path);

/** Only new matches count: no line that the diff merely moves, and no file that has no more of them than before. */
function forbidden(compiled: CompiledCheck, diff: readonly FilePatch[], moved: () => ReadonlySet<string>): Violation[] {
  const { check, forbids } = compiled;
  const breaks = (text: string) => forbids(text) && !waives(text, check.id);
  return filesFor(compiled, diff).flatMap(({ path, added, removed }) => {
    const matches = added.filter(({ text }) => breaks(text));
    if (!matches.length || matches.length <= removed.filter(breaks).length) return [];
    return matches
      .filter(({ text }) => !moved().has(text.trim()))
      .map(({ line, text }) => ({
        ...{ check: check.id, rule: check.rule, file: path, line },
        text: truncate(cleanText(text.slice(0, 10 * LONGEST_QUOTE)), LONGEST_QUOTE),
      }));
  });
}

/** One for the whole diff, at the first line that calls for the other file. */
function unaccompanied(compiled: CompiledCheck, diff: readonly FilePatch[]): Violation[] {
  const { check, isCompanion } = compiled;
  const own = filesFor(compiled, diff);
  const isWaived = own.some(({ added }) => added.some(({ text }) => waives(text, check.id)));
  const first = own.find(({ added }) => added.length) ?? own[0];
  if (!first || isWaived || diff.some(({ path, isEdited }) => isEdited && isCompanion(path))) return [];
  return [{ check: check.id, rule: check.rule, file: first.path, line: first.added[0]?.line ?? 1 }];
}

/** What a diff breaks. A diff cannot show whether a command was run, so `ran` gives none: see `filesFor`. */
export function violationsIn(checks: readonly CompiledCheck[], diff: readonly FilePatch[]): Violation[] {
  const moved = once(() => new Set(diff.flatMap(({ removed }) => removed.map((text) => text.trim()))));
  return checks
    .flatMap((each) => {
      if (each.check.forbid !== undefined) return forbidden(each, diff, moved);
      return each.check.also ? unaccompanied(each, diff) : [];
    })
    .sort((a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line);
}
