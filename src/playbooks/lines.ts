import type { LineChange, Replacement } from "../domain/proposal.js";
import { withoutPrivate } from "../text/private.js";
import { endingOf, linesOf, splitBom } from "./edit.js";

const bare = (text: string) => linesOf(splitBom(text)[1]).map((line) => line.replace(/\r?\n$/, ""));

type Swap = Omit<Replacement, "nth">;

/** The lines that could be taken for this one. They are the same before and after the change, wherever they move. */
function lookalikes(lines: readonly string[], { from, to }: Swap, all: readonly Swap[]): number[] {
  const texts = all.flatMap((each) => (each.from === from || each.to === to ? [each.from, each.to] : []));
  return lines.flatMap((line, at) => (texts.includes(line) ? [at] : []));
}

/** The change that gives some lines of a text, by their number from 1, other words. */
export function replacing(text: string, edits: ReadonlyMap<number, string>): LineChange {
  const [lines, shown] = [bare(text), bare(withoutPrivate(text))];
  const swaps = [...edits].map(([line, to]) => ({ at: line - 1, from: lines[line - 1] ?? "", to }));
  return {
    replace: swaps.map(({ at, ...swap }) => ({ ...swap, nth: lookalikes(shown, swap, swaps).indexOf(at) })),
  };
}

function replaced(source: string, all: readonly Replacement[]): string | undefined {
  const [bom, text] = splitBom(source);
  const [lines, shown] = [linesOf(text), bare(withoutPrivate(text))];
  for (const each of all) {
    const at = lookalikes(shown, each, all)[each.nth] ?? -1;
    const ending = endingOf(lines[at]);
    if (lines[at] !== each.from + ending) return undefined;
    lines[at] = each.to + ending;
  }
  return bom + lines.join("");
}

/** The text with the change made. Undefined if it is made already, or a line that it replaces is gone. */
export function withLines(text: string, change: LineChange): string | undefined {
  if ("replace" in change) return replaced(text, change.replace);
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
  const [bom, text] = splitBom(source);
  const lines = bare(text);
  const start = lines.findLastIndex((_, at) => change.append.every((line, more) => lines[at + more] === line));
  // A line that someone added under them would otherwise be left to the entry above.
  const next = lines.slice(start + change.append.length).find((line) => line.trim()) ?? "";
  if (start < 0 || next.search(/\S/) > (lines[start] ?? "").search(/\S/)) return undefined;
  const rest = linesOf(text).toSpliced(start, change.append.length).join("");
  return bom + (text.endsWith("\n") ? rest : rest.replace(/\r?\n$/, ""));
}

/** Every line that a change writes or takes away. */
export const linesIn = (change: LineChange): string[] =>
  "replace" in change
    ? change.replace.flatMap(({ from, to }) => [from, to])
    : [...(change.opening ?? []), ...change.append];
