import { stemmer } from "stemmer";
import { memoize } from "../domain/collections.js";

const STOP_WORDS = new Set(
  `a about after again all also always am an and any are as at be because been before being between both but by can
  could did do does doing done during e each else etc even every for from further g had has have having he her here his
  how i if in instead into is it its just least less like may me might more most much must my need needs never no nor not
  now of off on once one only onto or other our out over own per rather same shall she should so some such t than that the
  their them then there these they this those through to too under until up upon us use used uses using very via was we
  were what when where whether which while who why will with within without would yet you your don doesn didn isn s`.split(
    /\s+/,
  ),
);

export const isFunctionWord = (word: string): boolean => STOP_WORDS.has(word.toLowerCase());

const UNSPACED = "\\p{Script=Han}\\p{Script=Hiragana}\\p{Script=Katakana}\\p{Script=Hangul}\\p{Script=Thai}ー";
const WORD = new RegExp(`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}_])+`, "gu");
/** A tool is named for its verb: "linter" is "lint", "formatter" is "format". */
const stem = memoize((word: string) =>
  stemmer(word)
    .replace(/^(.{4,})er$/, "$1")
    .replace(/([gnpt])\1$/, "$1"),
);

/** Content words, stemmed. Scripts written without spaces give pairs of characters instead. */
export function tokensOf(text: string): string[] {
  const tokens: string[] = [];
  for (const [word, unspaced] of text.matchAll(WORD)) {
    if (unspaced) {
      for (let at = 0; at < Math.max(1, word.length - 1); at++) tokens.push(word.slice(at, at + 2));
      continue;
    }
    const lower = word.toLowerCase();
    // Cycle and story numbers (C412, L203) say when, not what.
    if (lower.length < 2 || STOP_WORDS.has(lower) || /^\p{L}?\d+$/u.test(lower)) continue;
    tokens.push(lower.length > 30 ? lower : stem(lower));
  }
  return tokens;
}

/** Letters and digits alone, to compare texts whatever their case, spacing and markup. */
export const essenceOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");

/** The share of their words that two texts have in common. */
export function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const token of a) if (b.has(token)) shared++;
  return shared ? shared / (a.size + b.size - shared) : 0;
}

/** Whether most letters are of a script that an English model cannot read. */
export function isForeignScript(text: string): boolean {
  const foreign = text.match(/[^\P{L}\p{Script=Latin}]/gu)?.length ?? 0;
  // One such character carries about as much as three Latin letters.
  return foreign > 0 && foreign * 3 > (text.match(/\p{Script=Latin}/gu)?.length ?? 0);
}
