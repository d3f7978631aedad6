import type { LineChange, LineRemoval, Replacement } from "../domain/proposal.js";
import { redact } from "../text/clean.js";
import { lineEndingOf } from "../text/encoding.js";
import { withoutPrivate } from "../text/private.js";
import { endingOf, linesOf, splitBom } from "./edit.js";
import { ALIKE_IN_PLACE, fatesOf, likeness } from "./line-fates.js";
import { gapIn, haveClosedUp, neighboursOf } from "./neighbours.js";

/** A text's lines, without their endings and its byte order mark. */
export const bareLines = (text: string): string[] =>
  linesOf(splitBom(text)[1]).map((line) => line.replace(/\r?\n$/, ""));

type Swap = Omit<Replacement, "nth">;

/** The lines that could be taken for this one. They are the same before and after the change, wherever they move. */
function lookalikes(lines: readonly string[], { from, to }: Swap, all: readonly Swap[]): number[] {
  const texts = all.flatMap((each) => (each.from === from || each.to === to ? [each.from, each.to] : []));
  return lines.flatMap((line, at) => (texts.includes(line) ? [at] : []));
}

/** The change that gives some lines of a text, by their number from 1, other words. */
export function replacing(text: string, edits: ReadonlyMap<number, string>): { replace: Replacement[] } {
  const [lines, shown] = [bareLines(text), bareLines(withoutPrivate(text))];
  const swaps = [...edits].map(([line, to]) => ({ at: line - 1, from: lines[line - 1] ?? "", to }));
  return {
    replace: swaps.map(({ at, ...swap }) => ({ ...swap, nth: lookalikes(shown, swap, swaps).indexOf(at) })),
  };
}

function replaced(source: string, all: readonly Replacement[]): string | undefined {
  const [bom, text] = splitBom(source);
  const [lines, shown] = [linesOf(text), bareLines(withoutPrivate(text))];
  for (const each of all) {
    const at = lookalikes(shown, each, all)[each.nth] ?? -1;
    const ending = endingOf(lines[at]);
    if (lines[at] !== each.from + ending) return undefined;
    lines[at] = each.to + ending;
  }
  return bom + lines.join("");
}

/** The change that removes a line, by its number from 1. Undefined unless it could be put back in the same place. */
export function removing(text: string, line: number): LineRemoval | undefined {
  const lines = bareLines(text);
  const change = { remove: lines[line - 1] ?? "", ...neighboursOf(lines, line - 1) };
  const after = removed(text, change);
  return after !== undefined && putBack(after, change) === text ? change : undefined;
}

function removed(source: string, { remove }: LineRemoval): string | undefined {
  const [bom, text] = splitBom(source);
  const words = bareLines(text);
  const at = words.indexOf(remove);
  if (at < 0 || words.lastIndexOf(remove) !== at) return undefined;
  const rest = linesOf(text).toSpliced(at, 1).join("");
  return bom + (text.endsWith("\n") ? rest : rest.replace(/\r?\n$/, ""));
}

function putBack(source: string, removal: LineRemoval): string | undefined {
  const [bom, text] = splitBom(source);
  const [lines, words] = [linesOf(text), bareLines(text)];
  const gap = gapIn(words, removal);
  if (!gap || words.includes(removal.remove)) return undefined;
  const ending = gap.at ? endingOf(lines[gap.at - 1]) : lineEndingOf(text);
  const line = ending ? removal.remove + ending : lineEndingOf(text) + removal.remove;
  return bom + lines.toSpliced(gap.at, 0, gap.lacksBlank ? line + ending : line).join("");
}

/** Whether a line that is gone may still stand in its place, in other words. */
export function mayBeReworded(text: string, removal: LineRemoval): boolean {
  const { newcomers = [], lost = 0 } = gapIn(bareLines(text), removal) ?? {};
  return newcomers.length > lost || newcomers.some((line) => likeness(line, removal.remove) >= ALIKE_IN_PLACE);
}

/** Whether a text lacks the line and nothing else differs there, from `base` or from the text that it was proposed for. */
export function lacksOnly(text: string, removal: LineRemoval, base: string): boolean {
  const [lines, old] = [bareLines(text), bareLines(base)];
  const at = old.indexOf(removal.remove);
  const places = at < 0 ? [removal] : [removal, neighboursOf(old, at)];
  return !lines.includes(removal.remove) && places.some((each) => haveClosedUp(lines, each));
}

/** What really happened between two texts to the lines that a change is about. Undefined if nothing did. */
export function changeBetween(before: string, after: string, change: LineChange): LineChange | undefined {
  const lines = bareLines(withoutPrivate(before));
  const fates = fatesOf(lines, bareLines(withoutPrivate(after)));
  const places =
    "replace" in change
      ? change.replace.map((each) => lookalikes(lines, each, change.replace)[each.nth] ?? -1)
      : linesTaken(change).map((line) => lines.indexOf(line));
  const changed = places.filter((at) => linesTaken(change).includes(lines[at] ?? "") && fates[at] !== lines[at]);
  const edits = new Map<number, string>();
  for (const [at, to] of fates.entries()) if (changed.includes(at) && to !== undefined) edits.set(at + 1, redact(to));
  const { replace } = replacing(before, edits);

  let text = replaced(before, replace) ?? before;
  const removals: LineRemoval[] = [];
  for (const at of changed.filter((each) => fates[each] === undefined).sort((a, b) => b - a)) {
    const removal = { remove: lines[at] ?? "", ...neighboursOf(bareLines(text), at) };
    removals.push(removal);
    text = removed(text, removal) ?? text;
  }
  if (!replace.length && removals.length < 2) return removals[0];
  return removals.length ? { replace, removals } : { replace };
}

const inTurn = (text: string | undefined, removals: readonly LineRemoval[], step: typeof removed) =>
  removals.reduce((next, each) => (next === undefined ? next : step(next, each)), text);

/** The text with the change made. Undefined if it is made already, or a line that it replaces is gone. */
export function withLines(text: string, change: LineChange): string | undefined {
  if ("replace" in change) return inTurn(replaced(text, change.replace), change.removals ?? [], removed);
  if ("remove" in change) return removed(text, change);
  if (withoutLines(text, change) !== undefined) return undefined;
  const eol = endingOf(linesOf(text)[0]) || "\n";
  if (!text) return [...(change.opening ?? []), ...change.append, ""].join(eol);
  return text.endsWith("\n") ? text + change.append.join(eol) + eol : text + eol + change.append.join(eol);
}

/** The text with the change undone. Undefined if it does not hold the change. */
export function withoutLines(source: string, change: LineChange): string | undefined {
  if ("replace" in change) {
    const back = change.replace.map(({ from, to, nth }) => ({ from: to, to: from, nth }));
    const whole = inTurn(source, change.removals?.toReversed() ?? [], putBack);
    return whole === undefined ? whole : replaced(whole, back);
  }
  if ("remove" in change) return putBack(source, change);
  const [bom, text] = splitBom(source);
  const lines = bareLines(text);
  const start = lines.findLastIndex((_, at) => change.append.every((line, more) => lines[at + more] === line));
  // A line that someone added under them would otherwise be left to the entry above.
  const next = lines.slice(start + change.append.length).find((line) => line.trim()) ?? "";
  if (start < 0 || next.search(/\S/) > (lines[start] ?? "").search(/\S/)) return undefined;
  const rest = linesOf(text).toSpliced(start, change.append.length).join("");
  return bom + (text.endsWith("\n") ? rest : rest.replace(/\r?\n$/, ""));
}

/** The lines that a change replaces or removes. */
export function linesTaken(change: LineChange): string[] {
  if ("append" in change) return [];
  if ("remove" in change) return [change.remove];
  return [...change.replace.map(({ from }) => from), ...(change.removals ?? []).map(({ remove }) => remove)];
}

export function linesWritten(change: LineChange): string[] {
  if ("append" in change) return [...(change.opening ?? []), ...change.append];
  return "replace" in change ? change.replace.map(({ to }) => to) : [];
}

export const linesIn = (change: LineChange): string[] => [...linesTaken(change), ...linesWritten(change)];
