import { saysNothing } from "../rules/advice.js";
import { inventionIn, mentions, namesIn } from "../rules/grounding.js";
import { hazardIn } from "../rules/hazards.js";
import { opposes } from "../rules/polarity.js";
import { needsTheLog } from "../rules/references.js";
import { ruleText } from "../rules/rule-text.js";
import { sentencesOf } from "../text/code-spans.js";
import { tokensOf } from "../text/tokens.js";
import type { Candidate } from "./candidates.js";

export const LONGEST_RULE = 300;

const shareIn = (tokens: readonly string[], known: ReadonlySet<string>) =>
  tokens.filter((token) => known.has(token)).length / Math.max(1, tokens.length);

/** Whether a text has a word that two entries share. One entry alone cannot set the subject. */
export function isOnSubject(text: string, { pattern }: Candidate): boolean {
  const entries = pattern.evidence.map((each) => new Set(tokensOf(each.text)));
  const inEntries = (token: string) => entries.filter((entry) => entry.has(token)).length;
  // A problem and its fix, or entries grouped by meaning, may share no word.
  const needed = entries.some((entry) => [...entry].some((token) => inEntries(token) > 1)) ? 2 : 1;
  return tokensOf(text).some((token) => inEntries(token) >= needed);
}

/** A model's wording as it may enter a playbook, in place of `old` if that is given. Throws if it may not. */
export function acceptedRule(wording: string, candidate: Candidate, old?: string): string {
  const text = ruleText(wording);
  const rule = /[\p{Script=Latin}\d`)]$/u.test(text) ? `${text}.` : text;
  const fault = faultIn(rule, candidate, old) ?? (old === undefined ? undefined : lossIn(rule, old));
  if (fault) throw new Error(`its rule ${fault}`);
  return rule;
}

function faultIn(rule: string, candidate: Candidate, old = ""): string | undefined {
  const { text, evidence } = candidate.pattern;
  const sources = [candidate.rule, text, old, ...evidence.map((each) => each.text)];
  if (saysNothing(rule)) return "names nothing to do";
  if (rule.length > LONGEST_RULE || sentencesOf(rule).length > 2) return "is longer than two short sentences";
  if (needsTheLog(rule)) return "speaks of a cycle, a PR or its writer";
  const invented = inventionIn(rule, sources);
  if (invented !== undefined) return `names "${invented}", which the evidence does not`;
  if (!isOnSubject(rule, candidate) || shareIn(tokensOf(rule), new Set(sources.flatMap(tokensOf))) < 0.4)
    return "is on another subject than the evidence";
  return opposes(rule, candidate.rule) ? "says the opposite of the evidence" : hazardIn(rule);
}

function lossIn(rule: string, old: string): string | undefined {
  const dropped = namesIn(old).find((name) => !mentions(rule, name));
  if (dropped !== undefined) return `drops "${dropped}" from the rule that it rewords`;
  const keeps = shareIn(tokensOf(old), new Set(tokensOf(rule))) >= 0.5 && !opposes(rule, old);
  return keeps ? undefined : "loses what the rule that it rewords says";
}
