import type { Recurring } from "../domain/results.js";
import { sourceOfLesson } from "../sources/lookup.js";
import { BREACHES, type Candidate } from "./candidates.js";
import type { SkipReason } from "./checks.js";
import type { Skipped } from "./propose.js";

/** These hold back no lesson for its own sake. */
const NO_ROOM: readonly SkipReason[] = ["pending-cap", "role-cap", "budget", "no-playbook"];
const BEST_FIRST: readonly Recurring["status"][] = ["new", "not-followed", "unsure"];

function statusOf({ sinceCovered = [] }: Candidate, reason: SkipReason | undefined): Recurring["status"] | undefined {
  if (reason === undefined || NO_ROOM.includes(reason)) return "new";
  if (reason === "not-followed" || (reason === "duplicate" && sinceCovered.length >= BREACHES)) return "not-followed";
  return reason === "low-confidence" ? "unsure" : undefined;
}

/** What keeps coming up and still wants a person's attention, the surest first. */
export function recurringIn(
  candidates: readonly Candidate[],
  skipped: readonly Skipped[],
): { chores: Recurring[]; lessons: Recurring[] } {
  const found = { chores: [] as Recurring[], lessons: [] as Recurring[] };
  for (const candidate of candidates) {
    const { pattern, rule, covered, sinceCovered } = candidate;
    const status = statusOf(candidate, skipped.find(({ patternId }) => patternId === pattern.id)?.reason);
    if (!status) continue;
    found[sourceOfLesson(pattern).writtenBy === "we" ? "chores" : "lessons"].push({
      patternId: pattern.id,
      rule,
      episodes: sinceCovered?.length ?? pattern.frequency,
      status,
      written: covered && { file: covered.file, line: covered.line },
    });
  }
  const bestFirst = (a: Recurring, b: Recurring) => BEST_FIRST.indexOf(a.status) - BEST_FIRST.indexOf(b.status);
  return { chores: found.chores.sort(bestFirst), lessons: found.lessons.sort(bestFirst) };
}
