import { topicOf } from "../playbooks/topics.js";
import { spansOf, splitProse, withoutBold } from "../text/code-spans.js";

const AFTER_LABEL = /:(?= )|：/g;
const FINAL_STOP = /[.!。！\s]+$/;
const OPENING = /^(?:always|(never|do not|don't))(?: :)? /;

interface Statement {
  /** What its labels say that it is about. */
  topics: string[];
  /** Whether it opens with a prohibition. One anywhere else, or in another language, is among its words. */
  forbids: boolean;
  words: string;
}

/** Every word, number and sign, in order. Case counts in code and in flags, where `-d` is not `-D`. */
function spelled(text: string): string {
  const cased = spansOf(text.replace(FINAL_STOP, "")).map((span) =>
    span.code
      ? span.text.replaceAll("`", "")
      : span.text.replaceAll("’", "'").replace(/(?<!\S)\p{L}\S*/gu, (word) => word.toLowerCase()),
  );
  return (cased.join("").match(/[\p{L}\p{M}\p{N}']+|\S/gu) ?? []).join(" ");
}

function statementOf(passage: string, names?: string): Statement {
  const parts = splitProse(withoutBold(passage), AFTER_LABEL);
  const own = parts.at(-1) ?? "";
  const topics = parts.slice(0, -1).map((label) => topicOf(label, own, names));
  const words = spelled(parts.filter((_, at) => !topics[at]).join(": "));
  return {
    topics: topics.flatMap((each) => each ?? []),
    forbids: OPENING.exec(words)?.[1] !== undefined,
    words: words.replace(OPENING, ""),
  };
}

/**
 * What can be shown of two whole passages without knowing their language: they have the same words in the same order,
 * apart from labels that only name a topic. `names` are those of the place where the second stands.
 */
export function provenRelation(a: string, b: string, names?: string): "same" | "opposite" | undefined {
  if (spelled(withoutBold(a)) === spelled(withoutBold(b))) return "same";
  const [first, second] = [statementOf(a, names), statementOf(b, names)];
  if (first.words !== second.words) return undefined;
  // "Building: Use Node 22" and "Testing: Use Node 22" are two rules.
  const holds = (all: Statement, some: Statement) => some.topics.every((topic) => all.topics.includes(topic));
  if (!holds(first, second) && !holds(second, first)) return undefined;
  return first.forbids === second.forbids ? "same" : "opposite";
}

/** "Use Node 22" and "Use Node 18". */
export function differsInNumbers(a: string, b: string): boolean {
  const [first, second] = [statementOf(a).words, statementOf(b).words];
  const blank = (words: string) => words.replace(/\p{N}+(?: \. \p{N}+)*/gu, "0");
  return first !== second && blank(first) === blank(second);
}

/**
 * Whether two entries of one pattern differ only in an article, or in where a clause stands: "After a release, clear
 * the cache" and "Clear the cache after each release". Of two texts that no log ties together, this shows too little.
 */
export function isRecast(a: string, b: string): boolean {
  const [first, second] = [statementOf(a), statementOf(b)];
  const forms = ({ words }: Statement) => {
    const plain = ` ${words} `.replace(/(?<= )(?<!- )(?:an?|the|each|every)(?= )/g, "a").trim();
    const [front = "", main, ...more] = plain.split(" , ");
    return main === undefined || more.length ? [plain] : [plain, `${main} ${front}`];
  };
  const others = forms(second);
  const [own = "", turned] = forms(first);
  const isAlike = others.includes(own) || turned === others[0];
  return isAlike && first.forbids === second.forbids && first.topics.join() === second.topics.join();
}
