import { maxBy } from "../../domain/collections.js";
import { adviceOf, type Passage } from "../../evidence/passages.js";
import { saysNothing } from "../../rules/advice.js";
import { instructs, moodOf } from "../../rules/mood.js";
import { type Quote, quotesOf } from "../../rules/quotes.js";
import { needsTheLog, withoutReferences } from "../../rules/references.js";
import { maskCode } from "../../text/code-spans.js";
import { truncate } from "../../text/format.js";
import { isFunctionWord, tokensOf } from "../../text/tokens.js";
import type { Item } from "./items.js";
import { sharedWith, type TaskWords } from "./task-words.js";

export interface Wording {
  text: string;
  /** It says what to do, and not only how things are. */
  advises: boolean;
}

const LONGEST = 400;
const SHORTEST_FACT = 4;
const NUMBER = /(?:(\S+) )?(?<![\w.#-])\d[\d,/]*\+?(?:%| \p{L})/gu;
const RESULT =
  /\b(?:pass(?:es|ed|ing)?|succeeds?|green|clean|completed?|done)(?: \w+ly)?(?:$|[.,;:!]| [(—–]| (?:and|after|with|without|on|in)\b)/i;

/** A number after a name is its version: "Node 20 has no such flag". */
const hasCount = (prose: string) =>
  [...prose.matchAll(NUMBER)].some(([, before = ""]) => !/^\p{Lu}/u.test(before) || isFunctionWord(before));

/** A fact that will hold for the next task too. A count, a result or a "now" tells how things stood on one day. */
function isLasting({ text, mood, statement }: Quote): boolean {
  const prose = maskCode(text);
  const isStatus =
    hasCount(prose) ||
    /\bnow\b/.test(prose) ||
    RESULT.test(prose) ||
    (mood === "report" && statement.kind === "lesson");
  return !isStatus && !needsTheLog(text) && !/[:?]\.?$/.test(text) && tokensOf(text).length >= SHORTEST_FACT;
}

function wordingOfPassage(passage: Passage, words: TaskWords): Wording | undefined {
  const { reflection, statements } = passage;
  const advice = statements.some((each) => each.advice) ? adviceOf(passage) : undefined;
  // These are records that we worded ourselves.
  if (reflection.feedback ?? reflection.task) return { text: advice ?? passage.text, advises: true };

  const quotes = quotesOf(passage);
  // A second sentence has to earn its place with a word of the task.
  const best = (some: Quote[]) =>
    maxBy(some, (quote) => sharedWith(quote.text, words) + Number(quote.opens) - 0.9 * quote.sentences);
  const fit = quotes.filter((quote) => quote.fit);
  const rule = best(fit.filter(({ statement }) => statement.advice)) ?? best(fit);
  if (rule) return { text: rule.text, advises: true };
  const lasting = quotes.filter(isLasting);
  const marked = lasting.find(({ statement, opens }) => statement.advice && opens);
  if (marked) return { text: marked.statement.text, advises: true };
  // A later sentence may lean on the one before it.
  const fact = best(lasting.filter(({ opens }) => opens));
  return fact && { text: fact.text, advises: instructs(fact.mood) };
}

/** What to pass on of an item for a task with these words. Nothing, if it only reports or describes. */
export function wordingOf(item: Item, words: TaskWords): Wording | undefined {
  if (item.kind === "rule") return { text: item.text, advises: true };
  const found = item.passage
    ? wordingOfPassage(item.passage, words)
    : instructs(moodOf(item.text).mood) && item.text.length <= LONGEST && !item.text.endsWith(":")
      ? { text: item.text, advises: true }
      : undefined;
  return found && !saysNothing(found.text)
    ? { ...found, text: truncate(withoutReferences(found.text), LONGEST) }
    : undefined;
}
