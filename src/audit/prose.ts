import { spansOf } from "../text/code-spans.js";
import { isFunctionWord } from "../text/tokens.js";

/** What stands, among the words of a line, for the reference in question and for any other name. */
export const [REF, NAME] = ["\0", "`"];

const MARKER = /^[\s>│├└─]*(?:[-*+]|\d+[.)])?\s/;
/** A path, an address or an identifier. "removed/renamed" is two words. */
const TECHNICAL = /\w\.\w|\/.*\/|\w\/\W*$|[A-Za-z\d]_[A-Za-z\d]|[a-z][A-Z]/;
const WORD = /[\p{L}\p{N}]+(?:['’]\p{L}+)?|[\0`|❌→]|->|~~/gu;

/** The words of a line in lower case, without its bullet, emphasis and punctuation. No name is read as words. */
export function proseOf(line: string, ref?: string): string[] {
  const marked = (ref ? line.replaceAll(ref, REF) : line).replace(MARKER, "").replaceAll("](", " ");
  const standIn = (name: string) => (name.includes(REF) ? REF : NAME);
  return spansOf(marked)
    .flatMap(({ text, code }) =>
      code ? standIn(text) : text.split(/[\s`]+/).map((word) => (TECHNICAL.test(word) ? standIn(word) : word)),
    )
    .flatMap((word) => word.toLowerCase().match(WORD) ?? []);
}

/** These only ever withhold a finding, and only for words that were written once the thing had gone. */
const SPEAKS_OF_PAST =
  /\b(?:remov|delet|drop|deprecat|legacy|obsolete|former|previous|old\b|renam|moved|migrat|replac|retir|supersed|gone\b|was\b|were\b|no\b|not\b|never|avoid|instead|without|histor)|n['’]t\b|❌|→|->|~~/;

export const speaksOfPast = (words: readonly string[]): boolean => words.some((word) => SPEAKS_OF_PAST.test(word));

/** Whether words may be English. Up to `few` are too few to tell. */
export function mayBeEnglish(prose: readonly string[], few: number): boolean {
  const words = prose.filter((word) => /\p{L}/u.test(word));
  const telling = words.filter((word) => word.length > 2 && isFunctionWord(word));
  return words.length <= few || telling.length >= words.length / 40;
}

export const hasForeignLetter = (text: string): boolean => /[^\P{L}\p{ASCII}]/u.test(text);
