/** Words in lower case, with a space at each end, so that a pattern can ask for whole ones. */
export const spaced = (text: string): string =>
  ` ${text
    .toLowerCase()
    .replace(/n['’]t\b/g, " not")
    .replace(/[^\p{L}\p{N}'’]+/gu, " ")
    .trim()} `;

/** A negation reaches no further than this. It does reach over a comma: "never crashed, failed or hung". */
const CLAUSE_END = /[.;!?](?:\s|$)|\s(?:and|but|so|then|because|after|before|when|while|which|although)\s/i;

export const clausesOf = (text: string): string[] => text.split(CLAUSE_END).map(spaced);

/** After one of these, a clause no longer says that a thing happened. */
const DOUBT =
  / (?:not|cannot|never|no|none|nothing|nobody|neither|nor|without|0|zero|if|unless|whether|almost|nearly|may|might|could|would|should|must|will|to be) /;

export const isInDoubt = (wordsBefore: string): boolean => DOUBT.test(wordsBefore);

/** How many characters around a word can bear on it. */
const REACH = 300;

export interface Place {
  before: string;
  word: string;
  after: string;
}

/** Each place where the clauses have one of `words`, which are alternatives in a pattern. */
export const placesOf = (words: string, clauses: readonly string[]): Place[] =>
  clauses.flatMap((clause) =>
    [...clause.matchAll(new RegExp(`(?<= )(?:${words})(?= )`, "g"))].map(({ 0: word, index }) => ({
      before: clause.slice(Math.max(0, index - REACH), index),
      word,
      after: clause.slice(index + word.length, index + word.length + REACH),
    })),
  );
