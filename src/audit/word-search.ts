import { groupBy } from "../domain/collections.js";

const IN_WORD = Uint8Array.from({ length: 128 }, (_, code) => Number(/\w/.test(String.fromCharCode(code))));
const SLOTS = 2 ** 18;

/** Calls `onWord` for each run of letters, digits and underscores, unless `filter` has a zero at its hash. */
function scan(text: string, filter: Uint8Array | undefined, onWord: (start: number, end: number, hash: number) => void) {
  for (let at = 0, start = 0, hash = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 0;
    if (code < 128 && IN_WORD[code]) hash = (hash * 31 + code) & (SLOTS - 1);
    else {
      if (at > start && filter?.[hash] !== 0) onWord(start, at, hash);
      start = at + 1;
      hash = 0;
    }
  }
}

/**
 * Gives the places where each of some names stands whole in a text. All of a repository's code goes through it, so it
 * makes no string of a word that cannot be one of them: that is several times quicker than a pattern.
 */
export function wordSearch(names: Iterable<string>): (text: string) => Map<string, number[]> {
  // A name such as `@scope/left-pad` is found by its first word.
  const byWord = groupBy(new Set(names), (name) => /\w+/.exec(name)?.[0] ?? "");
  const filter = new Uint8Array(SLOTS);
  scan([...byWord.keys()].join(" "), undefined, (_start, _end, hash) => (filter[hash] = 1));
  return (text) => {
    const places = new Map<string, number[]>();
    scan(byWord.size ? text : "", filter, (start, end) => {
      const word = text.slice(start, end);
      for (const name of byWord.get(word) ?? []) {
        const at = start - name.indexOf(word);
        if (!text.startsWith(name, at) || IN_WORD[text.charCodeAt(at + name.length)]) continue;
        const known = places.get(name);
        if (known) known.push(at);
        else places.set(name, [at]);
      }
    });
    return places;
  };
}
