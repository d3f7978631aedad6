import { groupBy, once } from "../domain/collections.js";
import { tokensOf } from "../text/tokens.js";
import { hasForeignLetter, mayBeEnglish, NAME, proseOf, REF, speaksOfPast } from "./prose.js";
import type { Reference } from "./reference.js";

/** How many words on each side of a reference say what it is there for. */
const NEIGHBOURS = 3;
const MOST_SWAPS = 2;
/** A playbook with more words than these shows its language. */
const FEW_WORDS = 20;

/** Names may come, go and change, and with them the words that join them. */
const isWord = (word: string) => ![NAME, "and", "or"].includes(word);
const phraseOf = (prose: readonly string[]) => ` ${prose.filter(isWord).join(" ")} `;
const proseOfAll = (lines: readonly string[], ref: string) => lines.flatMap((line) => proseOf(line, ref));

/**
 * Whether an earlier text had the reference's line: as it is, in the same prose, or before an edit that cannot have
 * been made to say that the thing is gone.
 */
export function hadLine(text: string, { source, ref, context }: Reference): boolean {
  if (text.includes(source.trim())) return true;
  if (!text.includes(ref)) return false;
  const [lines, now] = [text.split("\n"), proseOf(source, ref)];
  const places = lines.flatMap((line, at) => (line.includes(ref) ? at : []));
  // A paragraph may have been wrapped anew.
  const isAround = (at: number) =>
    phraseOf(proseOfAll(lines.slice(Math.max(0, at - 2), at + 3), ref)).includes(phraseOf(now));
  if (now.filter(isWord).length > NEIGHBOURS && places.some(isAround)) return true;

  const whole = once(() => proseOfAll(lines, ref));
  const isReadable = () => mayBeEnglish(now, NEIGHBOURS) || mayBeEnglish(whole(), FEW_WORDS);
  // The news may stand in a heading, a lead-in or the rest of the paragraph.
  const isNews = (prose: string[]) =>
    !prose.includes(REF) && speaksOfPast(prose) && !phraseOf(whole()).includes(phraseOf(prose));
  return (
    places.some((at) => isHarmlessEdit(proseOf(lines[at] ?? "", ref), now, isReadable)) &&
    !context.split("\n").some((line) => isNews(proseOf(line, ref)))
  );
}

function isHarmlessEdit(old: readonly string[], now: readonly string[], isReadable: () => boolean): boolean {
  if (phraseOf(old) === phraseOf(now)) return true;
  const [before, after] = [old.filter(isWord), now.filter(isWord)];
  const added = without(after, before);
  if (speaksOfPast(added) || hasForeignLetter(added.join("")) || !isReadable()) return false;
  const count = (words: readonly string[], pattern: RegExp) => words.filter((word) => pattern.test(word)).length;
  // Whatever the verb: "lived in", "used to be in", "folded into".
  if (count(after, /..ed$/) > count(before, /..ed$/)) return false;
  if (after.length > NEIGHBOURS && near(before) === near(after)) return true;

  // Beside the reference, a word more may be a remark on it, and a name more its heir.
  if (after.length > before.length || without(now, old).includes(NAME)) return false;
  const kept = without(after, [...added, REF]);
  // Of "Never edit X" and "Never restore X", only the warning is the same.
  if (speaksOfPast(kept) && !tokensOf(kept.join(" ")).length) return false;
  return added.length <= MOST_SWAPS && kept.length >= Math.max(1, added.length);
}

const near = (words: readonly string[]) =>
  words.slice(Math.max(0, words.indexOf(REF) - NEIGHBOURS), words.indexOf(REF) + NEIGHBOURS + 1).join(" ");

/** Each of `others` takes away one word that is like it. */
function without(words: readonly string[], others: readonly string[]): string[] {
  const left = groupBy(others, (word) => word);
  return words.filter((word) => left.get(word)?.pop() === undefined);
}
