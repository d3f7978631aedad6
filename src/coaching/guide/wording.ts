import { maxBy } from "../../domain/collections.js";
import type { Statement } from "../../domain/reflection.js";
import { adviceOf, type Passage, together } from "../../evidence/passages.js";
import { saysNothing } from "../../rules/advice.js";
import { instructs, mannerOf, opensAnyWithInstruction } from "../../rules/mood.js";
import { needsTheLog } from "../../rules/references.js";
import { maskCode, sentencesOf, withoutBold } from "../../text/code-spans.js";
import { endsInColon, withLeads } from "../../text/leads.js";
import { isFunctionWord, tokensOf } from "../../text/tokens.js";
import type { Item } from "./items.js";
import { sharedWith, type TaskWords } from "./task-words.js";

/** A passage as it is passed on: whole, with what governs it, and in its own characters. */
export interface Wording {
  text: string;
  /** Where its words begin, if not where its item does. */
  line?: number;
  /** It says what to do, and not only how things are. */
  advises: boolean;
}

/** A passage is never cut. Past the first length an entry gives one paragraph, and past the second only its place. */
const LONGEST = { entry: 600, paragraph: 1000 };
const TOO_LONG = "(This passage is too long to quote. Read it in its file.)";
const GOES_ON = "(It goes on in its file.)";

const SHORTEST_FACT = 4;
const NUMBER = /(?:(\S+) )?(?<![\w.#-])\d[\d,/]*\+?(?:%| \p{L})/gu;
const RESULT =
  /\b(?:pass(?:es|ed|ing)?|succeeds?|green|clean|completed?|done)(?: \w+ly)?(?:$|[.,;:!]| [(—–]| (?:and|after|with|without|on|in)\b)/i;

/** A number after a name is its version: "Node 20 has no such flag". */
const hasCount = (prose: string) =>
  [...prose.matchAll(NUMBER)].some(([, before = ""]) => !/^\p{Lu}/u.test(before) || isFunctionWord(before));

/** It opens with a fact that will hold for the next task too. A count, a result or a "now" tells of one day. */
function isLasting(statement: Statement): boolean {
  const [opening = ""] = sentencesOf(withoutBold(statement.text));
  const prose = maskCode(opening);
  const isReport = statement.kind === "lesson" && mannerOf(statement).mood === "report";
  const isStatus = hasCount(prose) || /\bnow\b/.test(prose) || RESULT.test(prose) || isReport;
  return !isStatus && !needsTheLog(opening) && !/[:?]$/.test(opening) && tokensOf(opening).length >= SHORTEST_FACT;
}

function wordingOfPassage(passage: Passage, words: TaskWords): Wording | undefined {
  const { reflection, statements } = passage;
  const advice = statements.filter((each) => each.advice);
  // These are records that we worded ourselves.
  if (reflection.feedback ?? reflection.task) {
    const text = advice.length ? adviceOf(passage) : passage.text;
    return saysNothing(text) ? undefined : { text, advises: true };
  }

  const instructing = advice.length ? advice : statements.filter((each) => instructs(mannerOf(each).mood));
  const telling = (instructing.length ? instructing : statements.filter(isLasting)).filter(
    ({ text }) => !saysNothing(text),
  );
  const best = maxBy(telling, ({ text }) => sharedWith(text, words));
  if (!best) return undefined;
  // Under a title, the advice says what it is for. With none, the story before it does.
  const whole = advice.length && reflection.title ? advice : statements;
  const quoted = together(whole).length <= LONGEST.entry ? whole : [best];
  const text = together(quoted);
  const heading = (best.leads ?? []).slice(0, 1).filter((lead) => lead.length <= LONGEST.entry);
  return {
    text:
      text.length > LONGEST.paragraph ? withLeads(heading, TOO_LONG) : endsInColon(text) ? `${text} ${GOES_ON}` : text,
    line: quoted[0]?.line,
    advises: instructing.length > 0,
  };
}

/** What to pass on of an item for a task with these words. Nothing, if it only reports or describes. */
export function wordingOf({ kind, text, passage, written }: Item, words: TaskWords): Wording | undefined {
  if (passage) return wordingOfPassage(passage, words);
  if (kind === "rule") return { text, advises: true };
  const isRule = written && opensAnyWithInstruction(written) && !saysNothing(written.text);
  return isRule && text.length <= LONGEST.entry && !endsInColon(text) ? { text, advises: true } : undefined;
}
