import { overlap, tokensOf } from "../../text/tokens.js";
import type { Item } from "./items.js";

export interface GuideQuery {
  task?: string;
  role?: string;
  feature?: string;
  stage?: string;
}

export const same = (a: string | undefined, b: string | undefined): boolean =>
  a !== undefined && a.toLowerCase() === b?.toLowerCase();

/** From this share of words in common, a multi-agent task is like the one that is asked about. */
const LIKE_TASK = 0.4;
/** On the scale of a match by words. */
const SCORES = { sameTask: 2, feature: 1.4, stage: 0.8, stageBesideTask: 0.6, unasked: 0.6 };

/**
 * The score of what a question asks for by name: feedback on its feature or stage, and what a like task taught. With
 * nothing else to go by, it asks for its role's lessons, or else for the approved rules.
 */
export function askedByName({ task, role, feature, stage }: GuideQuery): (item: Item) => number {
  const words = new Set(tokensOf(task ?? ""));
  return (item) => {
    const { feedback, task: earlier } = item.passage?.reflection ?? {};
    if (same(feedback?.feature, feature)) return SCORES.feature;
    if (same(feedback?.stage, stage)) return task ? SCORES.stageBesideTask : SCORES.stage;
    const likeness = earlier?.query ? overlap(words, new Set(tokensOf(earlier.query))) : 0;
    if (likeness >= LIKE_TASK) return SCORES.sameTask * likeness;
    if (task ?? feature ?? stage) return 0;
    return item.kind !== "written" && (role ? same(item.role, role) : item.kind === "rule") ? SCORES.unasked : 0;
  };
}
