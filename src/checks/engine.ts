import { CHECKS_FILE, type FilePatch, type Violation, WAIVER } from "../domain/check.js";
import { memoize } from "../domain/collections.js";
import { cleanText } from "../text/clean.js";
import { truncate } from "../text/format.js";
import type { CompiledCheck } from "./compile.js";
import { Pool } from "./pool.js";

const LONGEST_QUOTE = 200;

/** An id ends in a letter or a digit, so a full stop or the end of a comment is no part of it. */
const WAIVED = new RegExp(`${WAIVER}:?\\s+([\\w.-]*\\w(?:\\s*,\\s*[\\w.-]*\\w)*)`, "g");

export const waives = (line: string, id: string): boolean =>
  [...line.matchAll(WAIVED)].some(([, list = ""]) => list.split(",").some((each) => each.trim() === id));

/** The files of a diff that a check is about. Our own records quote what the checks forbid. */
export const filesFor = ({ isAbout }: CompiledCheck, diff: readonly FilePatch[]): FilePatch[] =>
  diff.filter(({ path, isEdited }) => isEdited && isAbout(path) && !isOurs(path));

const isOurs = (path: string) => path === CHECKS_FILE || /^(?:\.playbook-refine|agents\/state)\//.test(path);

/** A file's patch without the lines that it only moves or indents. What it removes is trimmed. */
function netOf(file: FilePatch): FilePatch {
  const removed = new Pool(file.removed.map((text) => text.trim()));
  return { ...file, added: file.added.filter(({ text }) => !removed.take(text.trim())), removed: removed.rest() };
}

/** Only new matches count. Each removed line excuses one: an edit of it in its file, or else a copy of it anywhere. */
function forbidden(compiled: CompiledCheck, diff: readonly FilePatch[], net: typeof netOf): Violation[] {
  const { check, forbids } = compiled;
  const breaks = (text: string) => forbids(text) && !waives(text, check.id);
  const matchesIn = ({ added }: FilePatch) => added.filter(({ text }) => breaks(text));
  const found = filesFor(compiled, diff).flatMap((file) => {
    const count = matchesIn(file).length;
    if (!count || count <= file.removed.filter(breaks).length) return [];
    return matchesIn(net(file)).map((match) => ({ ...match, file: file.path }));
  });
  if (!found.length) return [];

  const texts = new Set(found.map(({ text }) => text.trim()));
  const origins = diff
    .filter((file) => net(file).removed.some((text) => texts.has(text)))
    .map((file) => {
      const [gained, lost] = [matchesIn(file).length, file.removed.filter(breaks).length];
      return { lines: new Pool(net(file).removed), spare: gained && gained <= lost ? lost - gained : Infinity };
    });
  return found.flatMap(({ file, line, text }) => {
    const origin = origins.find(({ lines, spare }) => spare > 0 && lines.take(text.trim()));
    if (origin) origin.spare--;
    const quote = () => truncate(cleanText(text.slice(0, 10 * LONGEST_QUOTE)), LONGEST_QUOTE);
    return origin ? [] : { check: check.id, rule: check.rule, file, line, text: quote() };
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
  const net = memoize(netOf);
  return checks
    .flatMap((each) => {
      if (each.check.forbid !== undefined) return forbidden(each, diff, net);
      return each.check.also ? unaccompanied(each, diff) : [];
    })
    .sort((a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line);
}
