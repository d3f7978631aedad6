import { unique } from "../domain/collections.js";
import { codeIn, spansOf } from "../text/code-spans.js";
import { tokensOf } from "../text/tokens.js";

/** Programs that a rule may name without backticks. Those that are English words too, such as make, are left out. */
const PROGRAM =
  /^(?:npm|npx|pnpm|yarn|bun|deno|git|gh|pip3?|uv|python3?|pytest|cargo|mvn|gradle|dotnet|docker|kubectl|terraform|aws|gcloud|curl|wget|ssh|scp|sudo|rm|mv|cp|chmod|chown|bash|sh|eval|sed|awk|grep|apt|brew|tsc|eslint|prettier|jest|vitest)$/i;
const RUNS = /^(?:run|running|rerun|execute|invoke|install)$/i;
/** After one of these, "run" and "install" are nouns. */
const DETERMINER = /^(?:an?|the|each|every|one|that|this|its|per)$/i;
/** A flag, or a word with the marks of a path, a URL, an identifier or a number. */
const TECHNICAL = /^--?\w|^\.\w|[/\\_$@|=\d]|\w[.:]\w|[a-z][A-Z]/;
const PROSE = /^(?:e\.g|i\.e|and\/or)$/i;

function wordsOf(text: string): string[] {
  const prose = spansOf(text).map((span) => (span.code ? " the " : span.text));
  return (prose.join("").match(/[!-~]+/g) ?? []).flatMap((word) => word.split(/\]\(/));
}

const bare = (word: string) => word.replace(/^["'([*]+|(?:'s)?["')\]*.,;:!?]*$/g, "");

/** The code, paths, flags, URLs, identifiers and numbers in a text. */
export function namesIn(text: string): string[] {
  const words = wordsOf(text).map(bare);
  return [...codeIn(text), ...words.filter((word) => TECHNICAL.test(word) && !PROSE.test(word))];
}

/** Whether the text has the name whole: `--force-with-lease` does not hold `--force`, nor `build/tmp` `build`. */
export function mentions(text: string, name: string): boolean {
  const literal = name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const caseMatters = /(?:^| )-/.test(name);
  const whole = new RegExp(String.raw`(?<![\w-])${literal}(?![\w-]|[./]\w)`, caseMatters ? "" : "i");
  return whole.test(text.replaceAll("`", ""));
}

/** Whether the source has a name in the form that prose gives it: `find()` for a call, "500s", "header/footer". */
function hasName(source: string, name: string, isCode: boolean): boolean {
  if (mentions(source, name)) return true;
  if (name.endsWith("()")) return source.includes(name.slice(0, -1)) || mentions(source, name.slice(0, -2));
  if (isCode) return false;
  // Only a mark between two names, as in `a`/`b`.
  if (!/\w/.test(name)) return true;
  const number = /^(\d+)[a-z]{1,3}$/.exec(name)?.[1];
  if (number) return mentions(source, number);
  const known = new Set(tokensOf(source));
  return /^[a-z-]+(?:\/[a-z-]+)+$/i.test(name) && tokensOf(name).every((token) => known.has(token));
}

/**
 * The commands, paths, flags, URLs and numbers that a rule names and its sources do not. `isFamiliar` excuses what the
 * sources' writers often say elsewhere.
 */
export function inventionsIn(
  rule: string,
  sources: readonly string[],
  isFamiliar: (name: string) => boolean = () => false,
): string[] {
  const source = sources.join("\n");
  const known = new Set(tokensOf(source));
  const code = codeIn(rule);
  const words = wordsOf(rule);
  const commandWords = words.filter((word, at) => {
    const before = words[at - 1] ?? "";
    const isRun = RUNS.test(before) && !DETERMINER.test(words[at - 2] ?? "");
    return PROGRAM.test(bare(word)) || PROGRAM.test(before) || isRun;
  });
  return unique([
    ...namesIn(rule).filter((name) => !hasName(source, name, code.includes(name))),
    ...commandWords.map(bare).filter((word) => tokensOf(word).some((token) => !known.has(token))),
  ]).filter((name) => !isFamiliar(name));
}
