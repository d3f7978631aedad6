import { groupBy } from "../domain/collections.js";

const SLOTS = 2 ** 18;
/** All the bits of a hash for a letter, a digit or an underscore, and none for any other byte. */
const MASKS = Int32Array.from({ length: 256 }, (_, code) => (/\w/.test(String.fromCharCode(code)) ? SLOTS - 1 : 0));

/** Odd within a word, and zero after its end. */
const nextHash = (hash: number, byte: number, mask: number) => ((hash * 31 + byte * 2) | 1) & mask;
const isInWord = (byte = 0) => MASKS[byte] !== 0;

/** Where the words end whose hashes have a 1 in `filter`. It does not branch on each word, which would halve its speed. */
function likelyEnds(bytes: Buffer, filter: Uint8Array): number[] {
  const ends: number[] = [];
  let hash = 0;
  for (let at = 0, { length } = bytes, masks = MASKS; at < length; at++) {
    const byte = bytes[at] ?? 0;
    const mask = masks[byte] ?? 0;
    if ((filter[hash] ?? 0) & ~mask) ends.push(at);
    hash = nextHash(hash, byte, mask);
  }
  return filter[hash] ? [...ends, bytes.length] : ends;
}

/** Gives the places where each of some names stands whole. All of a repository's code goes through it, undecoded. */
export function wordSearch(names: Iterable<string>): (bytes: Buffer) => Map<string, number[]> {
  // A name such as `@scope/left-pad` is found by its first word.
  const byWord = groupBy(new Set(names), (name) => /\w+/.exec(name)?.[0] ?? name);
  const filter = new Uint8Array(SLOTS);
  for (const word of byWord.keys())
    filter[Buffer.from(word).reduce((hash, byte) => nextHash(hash, byte, SLOTS - 1), 0)] = 1;
  return (bytes) => {
    const places = new Map<string, number[]>();
    for (const end of byWord.size ? likelyEnds(bytes, filter) : []) {
      let start = end;
      while (isInWord(bytes[start - 1])) start--;
      const word = bytes.toString("latin1", start, end);
      for (const name of byWord.get(word) ?? []) {
        const at = start - name.indexOf(word);
        const after = at + name.length;
        if (name !== word && (bytes.toString("latin1", at, after) !== name || isInWord(bytes[after]))) continue;
        const known = places.get(name);
        if (known) known.push(at);
        else places.set(name, [at]);
      }
    }
    return places;
  };
}
