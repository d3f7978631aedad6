import { z } from "zod";
import type { Chat } from "../../models/chat.js";
import { askJson } from "../../models/json.js";
import { saysNothing } from "../../rules/advice.js";
import { inventionsIn } from "../../rules/grounding.js";
import { hazardIn } from "../../rules/hazards.js";
import { cleanText } from "../../text/clean.js";
import { truncate } from "../../text/format.js";
import { CATEGORIES, CAUSES, diagnose, type Diagnosis } from "./causes.js";
import type { Feedback, FeedbackItem } from "./input.js";

const INSTRUCTIONS = `A validator rejected a piece of work. Find the root cause of the item in the data, not its symptom.
Answer with JSON only, with these keys:
- category, one of: ${CATEGORIES.map((name) => `"${name}" (${CAUSES[name].pattern.toLowerCase()})`).join(", ")}
- expected: what the work should have held
- actual: what it held instead
- why: why it deviated (missing information, a skipped step, a wrong judgement, or an outside change)
- prevention: what would have prevented it
- rootCause: one sentence
- lesson: one specific instruction for next time. Name no command, path or URL that the item lacks.`;

const shape = z.object({
  category: z.enum(CATEGORIES),
  expected: z.string(),
  actual: z.string(),
  why: z.string(),
  prevention: z.string(),
  rootCause: z.string().min(1),
  lesson: z.string().min(1),
});

/** The model's diagnosis, or the item's own words if there is no model or no valid answer. */
export async function diagnoseWith(
  chat: Chat | undefined,
  item: FeedbackItem,
  { feature, iteration, attempts }: Feedback,
): Promise<Diagnosis> {
  const tidy = (text: string) => truncate(cleanText(text), 600);
  const accept = (answer: z.infer<typeof shape>): Diagnosis => {
    const { category, rootCause, lesson, expected, actual, why, prevention } = answer;
    if (saysNothing(lesson) || hazardIn(lesson)) throw new Error("its lesson is empty or unsafe");
    const [invented] = inventionsIn(lesson, [item.critique, item.evidence ?? "", item.suggestion ?? ""]);
    if (invented) throw new Error(`its lesson names ${invented}, which the feedback does not`);
    const analysis = { expected: tidy(expected), actual: tidy(actual), why: tidy(why), prevention: tidy(prevention) };
    return { category, rootCause: tidy(rootCause), lesson: tidy(lesson), analysis, analyzedBy: "model" };
  };
  const data = { feature, iteration, item, previousAttempts: attempts };
  return (chat && (await askJson(chat, { instructions: INSTRUCTIONS, data, shape, accept }))) ?? diagnose(item);
}
