// What a model's repair of a line must leave as it was.
import { playbookBlocks } from "../playbooks/blocks.js";
import { inventionsIn, mentions, namesIn } from "../rules/grounding.js";
import { opposes, stanceOf } from "../rules/polarity.js";
import { splitProse } from "../text/code-spans.js";
import { tokensOf } from "../text/tokens.js";
import { lineAt } from "./new-lines.js";
import type { Reference } from "./reference.js";

/** Whether the blocks are the same after a change of one line, and a row has as many cells. */
export function keepsForm(before: string, after: string, line: number): boolean {
  const formOf = (text: string) =>
    playbookBlocks(text).map(({ type, line: first, endLine, depth }) => {
      const bars = type === "row" && first === line ? lineAt(text, line).match(/(?<!\\)\|/g)?.length : 0;
      return [type, first, endLine, depth, bars];
    });
  return formOf(before).join() === formOf(after).join();
}

const clausesOf = (line: string) => splitProse(line, /[.;:,!?](?= )| (?:and|but|[—–|]) /g);
const forbids = (clause: string) => stanceOf(clause).refused.size > 0;
const clausesBesides = (line: string, gone: readonly string[]) =>
  clausesOf(line).filter((clause) => !gone.some((ref) => clause.includes(ref)));

/** Whether a line forbids something that has nothing to do with the names that are `gone`. */
export const forbidsMore = (line: string, gone: readonly string[]): boolean => clausesBesides(line, gone).some(forbids);

/** How `now` says something else than `old` did, beyond the names that are `gone`, if it does. */
export function changeOfMeaning(old: string, now: string, gone: readonly string[]): string | undefined {
  const [others, said] = [clausesBesides(old, gone), new Set(tokensOf(now))];
  const bansIn = (clauses: readonly string[]) => clauses.filter(forbids).length;
  const [had, has] = [bansIn(clausesOf(old)), bansIn(clausesOf(now))];
  // A ban may go with the thing that it is about, but not when another thing takes that one's place.
  const least = namesIn(now).every((name) => mentions(old, name)) ? bansIn(others) : had;
  if (opposes(old, now) || has > had || has < least) return "changes what the line forbids";
  const isLost = (clause: string) => tokensOf(clause).some((token) => !said.has(token));
  return others.some(isLost) ? "drops words that are not about what is gone" : undefined;
}

const PIECE = /[\p{L}\p{N}_-]+(?:[./:]+[\p{L}\p{N}_-]+)*/gu;

/**
 * The first command, package, flag, address or number in `now` that nothing vouches for. The playbook vouches for what
 * it has whole; the old line for the pieces of its names; and the repository for the references that were `found`.
 */
export function firstInvention(
  now: string,
  known: { old: string; playbook: string; gone: readonly string[]; found: readonly Reference[] },
): string | undefined {
  const { old, playbook, gone, found } = known;
  const piecesOf = (name: string, refs: readonly string[]) =>
    refs
      .toSorted((a, b) => b.length - a.length)
      // That a script exists says nothing of the flags that it is run with.
      .reduce((rest, ref) => rest.replaceAll(ref, ` ${ref.match(/(?<= )-\S+/g)?.join(" ") ?? ""} `), name)
      .match(PIECE) ?? [];
  const own = new Set(namesIn(old).flatMap((name) => [...piecesOf(name, []), ...piecesOf(name, gone)]));
  const refs = found.map(({ ref }) => ref);
  const written = new Set(playbook.split("\n").flatMap(namesIn));
  const isVouched = (name: string) => written.has(name) || piecesOf(name, refs).every((piece) => own.has(piece));
  return inventionsIn(now, [old], isVouched)[0];
}
