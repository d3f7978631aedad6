import { spansOf } from "../../text/code-spans.js";

export interface Word {
  /** In lower case. A punctuation mark is a word too. */
  text: string;
  written: string;
  /** What it is to the sentence's grammar: the text, or nothing for code, in which `if` and `not` govern nothing. */
  prose: string;
}

export const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

export const DETERMINERS = setOf("a an the any all every each some this these those your their our my its both such");
export const PREPOSITIONS = setOf(`about across against as at between by during except for from in inside into like of
  off on onto out outside over per through to under via with within without`);
export const CONJUNCTIONS = setOf("and or nor but so then");
export const SUBORDINATORS = setOf(`after although because before if once since though unless until when whenever where
  whether which while who`);
export const AUXILIARIES = setOf(`am are be been being can could did do does had has have is may might must shall should
  was were will would`);
export const SUBJECTS = setOf("i you we they it he she someone anyone that");

const TOKEN = /&&|\|\|?|[;,()—–→]|[^\s|;,()—–→"“”*&]+/g;
const MARKS = ".:!?";
const CONTRACTED: Record<string, string> = { ca: "can", wo: "will" };

export const isMark = ({ prose }: Word): boolean => /^(?:[.:!?;,()—–→]|--?|->)$/.test(prose);
export const isPlural = (text: string): boolean => /[^su]s$/.test(text);
export const isGerund = (text: string): boolean => /...ing$/.test(text);

export function wordsOf(rule: string): Word[] {
  const plain = rule
    .normalize("NFKC")
    .replace(/[‘’]/g, "'")
    // `verify = False` and `verify: false` are one word, like `verify=False`.
    .replace(/["']? ?[:=] ?["']?(?=(?:true|false|[01])\b)/gi, "=");
  return spansOf(plain).flatMap(({ text, code }) => {
    const tokens = (code ? text : expanded(text)).replaceAll("`", " ").match(TOKEN) ?? [];
    return tokens.flatMap(peeled).map((written, at, all) => {
      const lower = written.toLowerCase();
      // The dash of `-O -` is an argument.
      const isCode = code || (lower === "-" && /^-\w/.test(all[at - 1] ?? ""));
      return { text: lower, written, prose: isCode ? "" : lower };
    });
  });
}

const expanded = (prose: string) =>
  prose
    .replace(/\b(\w{2,6})n't\b/gi, (_, verb: string) => `${CONTRACTED[verb.toLowerCase()] ?? verb} not`)
    .replace(/\b(can|do)(?:not|nt)\b/gi, "$1 not")
    .replace(/\b(it|that|there)'s\b|'re\b/gi, "$1 is")
    .replace(/\b(?:e\.g|i\.e)\.,?/gi, "like");

/** A token without its quotes, and the mark that ends it. */
function peeled(token: string): string[] {
  let end = token.length;
  while (end > 0 && `${MARKS}'`.includes(token.charAt(end - 1))) end--;
  const mark = token.slice(end).replaceAll("'", "").charAt(0);
  return [token.slice(0, end).replace(/^'/, ""), mark].filter(Boolean);
}
