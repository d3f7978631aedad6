import { z } from "zod";
import { unique } from "../domain/collections.js";
import type { Logger } from "../domain/logger.js";
import type { Effect } from "../effects/effects.js";
import type { Chat } from "../models/chat.js";
import { askJson } from "../models/json.js";
import { hazardIn } from "../rules/hazards.js";
import { objects, UNSAFE } from "../rules/model-objection.js";
import { checkedRule, LONGEST_RULE } from "../rules/model-rule.js";
import { cleanText } from "../text/clean.js";
import { truncate } from "../text/format.js";
import { essenceOf } from "../text/tokens.js";
import { likestPair, objectionFromBudget } from "./budget.js";
import type { Candidate } from "./candidates.js";
import { objectionFromPast, objectionFromText, whyWatched } from "./checks.js";
import { amendmentFor } from "./draft.js";
import type { Rewrite } from "./record.js";
import { ruleToSharpen } from "./verdicts.js";
import type { PlanContext, Work } from "./work.js";

const FORM = `Answer with JSON alone, with these keys:
"rule": one imperative sentence, two at most, under ${LONGEST_RULE - 50} characters. Keep every command, path and number of "rules", and name none that the data lacks. Give "" if you cannot do better.
"unsafe": ${UNSAFE}
"check": a lint rule, test or hook that could enforce it, in a few words, or "".`;

const INSTRUCTIONS = {
  sharpen: `The rule under "rules" is in a playbook for coding agents, yet "recurrences" shows them learning the same lesson again. Write a sharper form that would have stopped those: say at which moment it applies, and exactly what to do. Emphasis alone is no better.\n${FORM}`,
  budget: `A playbook for coding agents is full. If the two under "rules" are on one subject, write one rule that says all that both say, and is shorter than the two together.\n${FORM}`,
};

const shape = z.object({ rule: z.string(), unsafe: objects, check: z.string() });

export interface RewriteInput extends Work {
  candidates: readonly Candidate[];
  effects: readonly Effect[];
  context: PlanContext;
}

/** Has a model word what the plan may call for. Planning decides whether it is proposed. */
export async function rewritesFor(input: RewriteInput, chat: Chat, logger: Logger): Promise<Rewrite[]> {
  const { state, candidates, effects, context } = input;
  const ignored = effects.flatMap((effect) => {
    const rule = ruleToSharpen(effect, state);
    return rule
      ? [
          {
            purpose: "sharpen" as const,
            rules: [rule],
            recurrences: effect.recurrences.slice(0, 8).map(({ text }) => text),
          },
        ]
      : [];
  });
  const fullFiles = candidates.flatMap((candidate) => {
    const { pattern, target } = candidate;
    if (
      !target ||
      (whyWatched(pattern, context.settings) ??
        objectionFromPast(candidate, state, context) ??
        objectionFromText(candidate))
    )
      return [];
    return objectionFromBudget(amendmentFor(candidate, target, input, undefined, context), input, context)
      ? [target.file]
      : [];
  });
  const pairs = unique(fullFiles).map((file) => ({
    purpose: "budget" as const,
    rules: likestPair(file, input),
    recurrences: [],
  }));

  const rewrites: Rewrite[] = [];
  for (const { purpose, rules, recurrences } of [...ignored, ...pairs].filter((each) => each.rules.length)) {
    const replaces = rules.map(({ proposedText }) => proposedText);
    const answer = await askJson(chat, {
      instructions: INSTRUCTIONS[purpose],
      data: { rules: replaces, recurrences },
      shape,
      accept: (given) => given,
    });
    if (!answer?.rule.trim() || replaces.some((old) => essenceOf(old) === essenceOf(answer.rule))) continue;
    const episodes = [...replaces, ...recurrences].map((text) => ({ text, times: 1 }));
    const result = checkedRule(answer.rule, { episodes, advice: replaces, replaces, needed: 2, similarity: () => 0 });
    const ofWords = "fault" in result ? result.fault : faultOf(result.rule, purpose, replaces);
    const fault = answer.unsafe ? "weakens a safeguard, by its own account" : ofWords;
    if (fault !== undefined) logger.warn(`A rewording from ${chat.name} was set aside: it ${fault}.`);
    else if ("rule" in result) {
      const check = hazardIn(answer.check) ? undefined : truncate(cleanText(answer.check), 200) || undefined;
      rewrites.push({ purpose, replacesIds: rules.map(({ id }) => id), text: result.rule, check, by: chat.name });
    }
  }
  return rewrites;
}

const faultOf = (rule: string, purpose: Rewrite["purpose"], replaces: readonly string[]) =>
  hazardIn(rule) ?? (purpose === "budget" && rule.length > replaces.join(" ").length ? "saves no room" : undefined);
