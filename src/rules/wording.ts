import { maxBy, mean } from "../domain/collections.js";
import type { Statement } from "../domain/reflection.js";
import type { Passage } from "../evidence/passages.js";
import { maskCode, sentencesOf, splitProse } from "../text/code-spans.js";
import { truncate } from "../text/format.js";
import { isForeignScript, tokensOf } from "../text/tokens.js";
import { isVerb } from "../text/verbs.js";
import { type Instruction, instructionIn, uncapitalised } from "./imperative.js";
import { generalised, needsTheLog, withoutReferences } from "./references.js";
import { ruleText } from "./rule-text.js";

export interface Wording {
  rule: string;
  /** The statement that it was made from. */
  source: string;
}

interface Draft {
  text: string;
  form: number;
  statement: Statement;
}

const LONGEST = 280;
const MOST_PASSAGES = 40;

/** Picks the clearest, most general thing that the group says, and trims it into a rule. */
export function wordRule(group: readonly Passage[]): Wording {
  const passages = group.slice(-MOST_PASSAGES);
  const vocabularies = passages.map(({ text }) => new Set(tokensOf(text)));
  const support = (token: string) =>
    (vocabularies.filter((words) => words.has(token)).length - 1) / Math.max(1, passages.length - 1);
  // Where an entry says what to do, its account of the mistake is no source for the rule.
  const sources = passages.flatMap(({ statements }) =>
    statements.filter(({ kind }) => kind !== "improve" || !statements.some(({ advice }) => advice)),
  );
  const drafts = sources.flatMap(draftsOf);
  const merit = new Map(
    drafts.map((draft) => [draft, [...new Set(tokensOf(draft.text))].map((token) => Math.max(0, support(token)))]),
  );
  const weightOf = (draft: Draft) => (merit.get(draft) ?? []).reduce((total, value) => total + value * value, 0);
  const heaviest = drafts.reduce((most, draft) => Math.max(most, weightOf(draft)), 0.01);
  const best = maxBy(drafts, (draft) => {
    const covers = weightOf(draft) / heaviest;
    const general = mean(merit.get(draft) ?? []);
    return covers + general + draft.form + clarity(draft);
  });
  const source = best?.statement.text ?? passages[0]?.text ?? "";
  return { rule: finished(best?.text ?? source), source };
}

/** A sentence that means nothing without the one before it. */
const GOES_ON = /^(?:if (?:so|not|true|yes|it|they)|otherwise|then|in (?:that|this) case)\b/i;

function draftsOf(statement: Statement): Draft[] {
  const sentences = sentencesOf(withoutReferences(statement.text.slice(0, 2000))).slice(0, 6);
  return sentences.flatMap((sentence, at) => {
    if (GOES_ON.test(sentence) && at > 0) return [];
    const sequel = GOES_ON.test(sentences[at + 1] ?? "") ? `. ${sentences[at + 1] ?? ""}` : "";
    const instructions = instructionsIn(sentence, statement).map((each) => ({ ...each, text: each.text + sequel }));
    const fact = isForeignScript(sentence) ? sentence : `remember: ${uncapitalised(sentence)}`;
    return (instructions.length ? instructions : [{ text: fact, form: 0 }]).map((draft) => ({ ...draft, statement }));
  });
}

/** Each instruction alone, and with the clause beside it as its reason. */
function instructionsIn(sentence: string, { kind }: Statement): Instruction[] {
  const clauses = splitProse(sentence, / [—–] | -- |—|; /g);
  return clauses.flatMap((clause, at) => {
    const instruction = instructionIn(clause, kind);
    if (!instruction) return [];
    const reason = clauses[at + 1] ?? clauses[at - 1];
    if (reason === undefined) return [instruction];
    const subjectless =
      isVerb(/^([a-z]+)s /.exec(reason)?.[1] ?? "") && !/^(?:test|change|call|import|check|run|build)s /.test(reason);
    return [
      instruction,
      { ...instruction, text: `${instruction.text}; ${subjectless ? "it " : ""}${uncapitalised(reason)}` },
    ];
  });
}

function clarity({ text, statement }: Draft): number {
  const prose = maskCode(text);
  const dangling =
    /^(?:\S+ ){1,3}(?:this|these|those|it|them|such|the same)\b|\b(?:here|above|below)\b|^consider |\binstead$/i.test(
      prose,
    );
  const tooLong = Math.max(0, text.length - 200) / 200;
  const tooShort = Math.max(0, 35 - text.length) / 50;
  return (statement.advice ? 0.1 : 0) - (needsTheLog(text) ? 0.8 : 0) - (dangling ? 0.4 : 0) - tooLong - tooShort;
}

function finished(draft: string): string {
  const text = ruleText(shortened(generalised(draft))).replace(/[\s;,:]{1,9}$/, "");
  const capitalised = text.replace(/^\p{Ll}(?=[\p{Ll}'’-]*[ ,:])/u, (first) => first.toUpperCase());
  return /[.!?。！？…]$/.test(capitalised) ? capitalised : capitalised + (isForeignScript(text) ? "" : ".");
}

/** Drops examples first, then the trailing reason, and cuts only if it must. */
function shortened(text: string): string {
  if (text.length <= LONGEST) return text;
  const example = / \((?:e\.g|i\.e|like|such as|for example)[^()]*\)/.exec(maskCode(text));
  if (example) return shortened(text.slice(0, example.index) + text.slice(example.index + example[0].length));
  const reasons = [
    ...maskCode(text).matchAll(/,? (?:to (?:avoid|prevent|ensure)|so that|because|since|which|ensuring|—) |; /g),
  ];
  const cut = reasons.findLast(({ index }) => index > 60 && index <= LONGEST);
  return cut ? text.slice(0, cut.index) : truncate(text, LONGEST + 120);
}
