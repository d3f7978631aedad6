import { unique } from "../../domain/collections.js";
import { removeInvisible } from "../../text/clean.js";
import { isFunctionWord } from "../../text/tokens.js";

const COMPLAINT =
  /error|exception|fatal|panic|fail|cannot|can't|could ?n[o']t|unable to|not (?:found|defined|allowed|supported|a \w+)|no such|no module|denied|refused|rejected|invalid|missing|unknown|unexpected|unresolved|undefined|timed out|already|is locked|out of memory/i;
const CODE = /\b(?:ERR_[A-Z_]{3,}|E(?!RROR)[A-Z]{5,}|[A-Z]{1,6}\d{3,5}|[A-Z]\w{2,40}(?:Error|Exception))\b/g;
/** These name one cause. Any other code, such as ENOENT or TypeError, has a hundred. */
const TELLING_CODE = /^(?:ERR_\w+|EADDRINUSE|ERESOLVE|EMFILE|ENOSPC|EBADENGINE|EINTEGRITY)$/;
const NO_ERROR = /^\s*(?:at |File "|✓|✔|ok |PASS\b|(?:npm )?warn(?:ing)?\b)|\b(?:0|no) (?:errors?|fail(?:ed|ures?))\b/i;
/** Every failure is told in these words. */
const STOCK = new Set(
  `error errors err fatal fail fails failed failure failing exit exited code status command process run running test
  tests build npm pnpm yarn found cannot unable file files directory line expected received passed enoent
  sh bash zsh bin usr typeerror read reading properties undefined null function`.split(/\s+/),
);

/** Tools put the first error on top and the summary at the end. */
const AT_EACH_END = 20;
const LONGEST_LINE = 400;
/** So many words in a row are a quotation. */
const QUOTATION = 4;

/** The lines of a command's output that tell of an error. */
export function errorLinesIn(output: string): string[] {
  const lines = removeInvisible(output)
    .split(/[\r\n]+/)
    .map((line) => line.slice(0, LONGEST_LINE))
    .filter((line) => (COMPLAINT.test(line) || line.match(CODE)) && !NO_ERROR.test(line));
  return unique([...lines.slice(0, AT_EACH_END), ...lines.slice(-AT_EACH_END)]);
}

interface Word {
  text: string;
  /** It opens a quoted name, as in "Cannot find module 'left-pad'". */
  isQuoted: boolean;
}

/** Numbers are ports, counts and lines, which differ each time. */
const wordsOf = (text: string): Word[] =>
  [...text.matchAll(/((?<![\p{L}\p{N}])['"`‘“][@./]{0,3})?([\p{L}\p{N}_]+)/gu)].map(([, quote, word = ""]) => ({
    text: /^\d+$/.test(word) ? "0" : word.toLowerCase(),
    isQuoted: quote !== undefined,
  }));

const isTelling = (word: string) => word.length > 1 && !STOCK.has(word) && !isFunctionWord(word);

/** How surely a text tells of one of these errors: 0 unless it quotes the message, or names the code. */
export function errorMatcher(lines: readonly string[]): (text: string) => number {
  const errors = lines.map((line) => {
    const words = wordsOf(line);
    const telling = unique(words.map(({ text }) => text).filter(isTelling));
    return { words, telling, codes: line.match(CODE) ?? [] };
  });
  return (text) => {
    const lower = text.toLowerCase();
    let words: Word[] | undefined;
    const scores = errors.map((error) => {
      const codes = error.codes.filter((code) => text.includes(code));
      const present = error.telling.filter((word) => lower.includes(word));
      if (!present.length || (!codes.length && present.length < Math.min(2, error.telling.length))) return 0;
      words ??= wordsOf(text);
      const own = new Set(words.map((word) => word.text));
      const shared = error.telling.filter((word) => own.has(word)).length;
      if (codes.some((code) => TELLING_CODE.test(code))) return shared;
      const quotation = quotationOf(error.words, words);
      if (quotation === "of-another") return 0;
      return quotation === "of-this" || (codes.length && shared - codes.length >= 2) ? shared : 0;
    });
    return Math.max(0, ...scores);
  };
}

/** Whether the text has the words of the complaint in a row, and whether it then names something else. */
function quotationOf(error: readonly Word[], text: readonly Word[]): "of-this" | "of-another" | "none" {
  const runs = error.flatMap((_, from) => text.flatMap((__, at) => runAt(error, from, text, at) ?? []));
  if (runs.some(isQuotation)) return "of-this";
  return runs.some(({ words, namesAnother }) => namesAnother && words.length >= 3) ? "of-another" : "none";
}

interface Run {
  words: string[];
  endsError: boolean;
  namesAnother: boolean;
}

/** Two signs of three will do: "database is locked" is short, and "protoc: command not found" has one telling word. */
function isQuotation({ words, endsError, namesAnother }: Run): boolean {
  const telling = words.filter(isTelling).length;
  const signs = [words.length >= QUOTATION, telling >= 2, endsError].filter(Boolean);
  const isEnough = words.length > 2 && telling > 0 && signs.length >= 2;
  return isEnough && !namesAnother && COMPLAINT.test(words.join(" "));
}

/** The words that both have from these places on, if the run starts here. */
function runAt(error: readonly Word[], from: number, text: readonly Word[], at: number): Run | undefined {
  const agrees = (offset: number) => error[from + offset] && error[from + offset]?.text === text[at + offset]?.text;
  if (!agrees(0) || agrees(-1)) return undefined;
  let length = 1;
  while (agrees(length)) length++;
  return {
    words: error.slice(from, from + length).map((word) => word.text),
    endsError: from + length === error.length,
    namesAnother: Boolean(error[from + length]?.isQuoted && text[at + length]?.isQuoted),
  };
}
