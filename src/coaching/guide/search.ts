import { memoize, sum } from "../../domain/collections.js";
import { isForeignScript } from "../../text/tokens.js";
import { type TaskWords, termsOf } from "./task-words.js";

/** For a word as `termsOf` gives it: how often each text has it, by the text's index. */
type WordIndex = (token: string) => ReadonlyMap<number, number>;

const LETTER = /[\p{L}\p{M}\p{N}_]/u;
const WORD_AT = /[\p{L}\p{M}\p{N}_]+/uy;

/** How every word with this stem begins. A stem's last letter may not be the word's: "retry" gives "retri". */
export const startOf = (token: string): string => token.replace(/(?<=..)[ie]$|(?<=....).$/, "");

/** Looks words up as they are asked for. Stemming every word of a long log would take longer than a prompt can wait. */
function wordIndex(texts: readonly string[]): WordIndex {
  const lowered = texts.map((text) => text.toLowerCase());
  const tokens = memoize(termsOf);
  const isAt = (text: string, at: number, token: string) => {
    if (LETTER.test(text.charAt(at - 1))) return false;
    WORD_AT.lastIndex = at;
    return tokens(WORD_AT.exec(text)?.[0] ?? "").includes(token);
  };
  return memoize((token: string) => {
    const start = startOf(token);
    const isPair = token.length <= 2 && isForeignScript(token);
    const counts = new Map<number, number>();
    lowered.forEach((text, index) => {
      for (let at = text.indexOf(start); at >= 0; at = text.indexOf(start, at + 1))
        if (isPair || isAt(text, at, token)) counts.set(index, (counts.get(index) ?? 0) + 1);
    });
    return counts;
  });
}

/** BM25's two constants, and the length in characters that counts as ordinary. */
const SATURATION = 1.2;
const LENGTH_MATTERS = 0.3;
const USUAL_LENGTH = 300;
/** What is common in one repository still tells its tasks from those of another, so rarity is only half of a weight. */
const RARITY_MATTERS = 0.5;
/** A word that no text has makes the task longer, but less so than one that could have matched. */
const UNKNOWN_WORD = 0.7;
/** "Go on" and "run it" match whole, and yet say little. */
const SHORTEST_TASK = 2.5;

/**
 * How well each text answers a task, by BM25 over the task's weighted words. Dividing by the root of the task's size
 * puts short and long tasks on one scale, on which 1 is a good match.
 */
export function wordScores(words: TaskWords, texts: readonly string[]): number[] {
  const index = wordIndex(texts);
  const padded = texts.length + 20;
  const rarityOf = (holders: number) => Math.log(padded / (holders + 0.5)) / Math.log(padded / 1.5);
  const terms = [...words].map(([token, weight]) => {
    const counts = index(token);
    const telling = counts.size ? 1 - RARITY_MATTERS + RARITY_MATTERS * rarityOf(counts.size) : UNKNOWN_WORD;
    return { counts, weight, worth: weight * telling };
  });
  const size = Math.sqrt(Math.max(SHORTEST_TASK, sum(terms.map(({ worth }) => worth))));
  return texts.map((text, at) => {
    const damping = SATURATION * (1 - LENGTH_MATTERS + (LENGTH_MATTERS * text.length) / USUAL_LENGTH);
    let [score, matched] = [0, 0];
    for (const { counts, weight, worth } of terms) {
      const times = counts.get(at);
      if (!times) continue;
      score += (worth * times * (SATURATION + 1)) / (times + damping);
      matched += weight;
    }
    // One verb in common is no match.
    return matched < 1 ? 0 : score / size;
  });
}
