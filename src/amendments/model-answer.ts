import { z } from "zod";
import type { WrittenRule } from "../playbooks/rules.js";
import { truncate } from "../text/format.js";
import { essenceOf } from "../text/tokens.js";
import type { Candidate } from "./candidates.js";
import { acceptedRule, isOnSubject, LONGEST_RULE } from "./model-rule.js";

export const INSTRUCTIONS = `You edit a playbook for coding agents. "evidence" holds notes in which they learned one lesson again and again, and "draft" is a first wording of it. "voice" shows how the playbook is written. "existing" holds the closest rules that it has.
Answer with JSON alone, with these keys:
"rule": the lesson as one imperative sentence, two at most, under ${LONGEST_RULE - 50} characters, in the playbook's voice and language. Keep the concrete command or file. Name no command, path, flag, URL or number that the evidence lacks. No cycle or PR numbers, and no "I".
"actionability": from 1 (a platitude) to 5 (an agent knows exactly what to do, and when).
"relation": "duplicate" if an existing rule already says it; "conflict" if one says the opposite; "extends" if an editable one nearly covers it, and then "rule" is that rule reworded to keep all it says and add the lesson; else "new".
"existing": the number of that rule, or 0 for "new".`;

export const answerShape = z.object({
  rule: z.string(),
  actionability: z.int().min(1).max(5),
  relation: z.enum(["new", "duplicate", "conflict", "extends"]),
  existing: z.int().min(0).max(99),
});

type Answer = z.infer<typeof answerShape>;
export type Opinion = Partial<Pick<Candidate, "rule" | "covered" | "contradicted" | "rewords" | "vague">>;

const LEAST_ACTIONABILITY = 3;
const MOST_EVIDENCE = 10;
const MOST_SAMPLES = 4;

/** What the model is shown. */
export function dossierOf(candidate: Candidate, rules: readonly WrittenRule[], editable: readonly WrittenRule[]) {
  const { pattern, rule, target, neighbours } = candidate;
  const samples = rules.filter(({ file, item }) => item && file === target?.file).slice(0, MOST_SAMPLES);
  return {
    voice: samples.map(({ text }) => truncate(text, 200)),
    existing: neighbours.map((each, at) => ({
      number: at + 1,
      text: truncate(each.text, 400),
      editable: editable.includes(each),
    })),
    evidence: pattern.evidence.slice(-MOST_EVIDENCE).map(({ text }) => truncate(text, 500)),
    draft: rule,
  };
}

/** What an answer changes in a candidate. Throws if it is invalid. */
export function opinionOf(answer: Answer, candidate: Candidate, editable: readonly WrittenRule[]): Opinion {
  const { relation, actionability } = answer;
  const other = relation === "new" ? undefined : candidate.neighbours[answer.existing - 1];
  if (relation !== "new" && !(other && isOnSubject(other.text, candidate)))
    throw new Error("it points at no existing rule on the same subject");
  if (relation === "duplicate") return { covered: other };
  if (relation === "conflict") return { contradicted: other };
  if (actionability < LEAST_ACTIONABILITY)
    return { vague: `a model scored it ${actionability} of 5 for actionability` };

  const rewords = editable.find((each) => each === other);
  if (other && essenceOf(answer.rule) === essenceOf(other.text)) return { covered: other };
  return { rule: acceptedRule(answer.rule, candidate, rewords?.text), rewords };
}
