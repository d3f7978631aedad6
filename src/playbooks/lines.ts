import type { LineChange, LineRemoval, Replacement } from "../domain/proposal.js";
import { lineEndingOf } from "../text/encoding.js";
import { withoutPrivate } from "../text/private.js";
import { endingOf, linesOf, splitBom } from "./edit.js";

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
export function replacing(text: string, edits: ReadonlyMap<number, string>): LineChange {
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

/** Where the lines of `run` follow each other, if that is in one place only. */
function onlyPlaceOf(run: readonly string[], lines: readonly string[]): number | undefined {
  const places = lines.flatMap((_, at) => (run.every((line, more) => lines[at + more] === line) ? [at] : []));
  return places.length === 1 ? places[0] : undefined;
}

/** The change that removes a line, by its number from 1. Undefined unless it could be put back in the same place. */
export function removing(text: string, line: number): LineChange | undefined {
  const lines = bareLines(text);
  const above = lines.slice(0, line - 1);
  const change = {
    remove: lines[line - 1] ?? "",
    below: above.slice(
      Math.max(
        0,
        above.findLastIndex((each) => each.trim()),
      ),
    ),
  };
  const after = change.below.length ? removed(text, change) : undefined;
  return after !== undefined && putBack(after, change) === text ? change : undefined;
}

function removed(source: string, { remove }: LineRemoval): string | undefined {
  const [bom, text] = splitBom(source);
  const at = onlyPlaceOf([remove], bareLines(text));
  if (at === undefined) return undefined;
  const rest = linesOf(text).toSpliced(at, 1).join("");
  return bom + (text.endsWith("\n") ? rest : rest.replace(/\r?\n$/, ""));
}

function putBack(source: string, { remove, below }: LineRemoval): string | undefined {
  const [bom, text] = splitBom(source);
  const [lines, words] = [linesOf(text), bareLines(text)];
  const start = onlyPlaceOf(below, words);
  if (start === undefined || words.includes(remove)) return undefined;
  const at = start + below.length;
  const ending = endingOf(lines[at - 1]);
  return bom + lines.toSpliced(at, 0, ending ? remove + ending : lineEndingOf(text) + remove).join("");
}

/** The text with the change made. Undefined if it is made already, or a line that it replaces is gone. */
export function withLines(text: string, change: LineChange): string | undefined {
  if ("replace" in change) return replaced(text, change.replace);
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
    return replaced(source, back);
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

/** Every line that a change writes, takes away or is placed by. */
export const linesIn = (change: LineChange): string[] =>
  "replace" in change
    ? change.replace.flatMap(({ from, to }) => [from, to])
    : "remove" in change
      ? [...change.below, change.remove]
      : [...(change.opening ?? []), ...change.append];
