import type { State } from "../domain/amendment.js";
import type { Pattern } from "../domain/pattern.js";
import { sharesEvidence } from "../patterns/identity.js";
import { hazardIn } from "../rules/hazards.js";
import type { Settings } from "../settings/schema.js";
import type { Candidate } from "./candidates.js";
import { hazardOf, type Objection, objectionFromPast, whyWatched } from "./checks.js";
import type { PlanContext } from "./work.js";
import type { SimilarLine } from "./written.js";

/** A lesson that only a person can turn into a proposal. */
export interface WatchedLesson {
  pattern: Pattern;
  why: Objection | undefined;
  /** What the safety check has against its wording. */
  hazard: string | undefined;
  /** What may say it already. */
  similar?: SimilarLine;
}

const SHOWN = 10;
/** Some will prove to be in a playbook, or turned down in other words. */
const COMPARED = 5 * SHOWN;

/** The watched patterns that are worth comparing with the playbooks. Those with a past use up no place. */
export function watchedPatterns(patterns: readonly Pattern[], state: State, settings: Settings): Pattern[] {
  const watched = patterns
    .filter((each) => each.judgement?.worth !== "no" && !each.flags.some(({ type }) => type === "not-followed"))
    .filter((each) => whyWatched(each, settings) ?? hazardIn(each.proposedAmendment));
  const isNew = (pattern: Pattern) => !state.amendments.some((each) => sharesEvidence(pattern, each));
  const beyond = watched.filter(isNew)[COMPARED];
  return beyond ? watched.slice(0, watched.indexOf(beyond)) : watched;
}

/** The best of those that nobody has decided on or written down, and the best of those that may be written. */
export function mostPromising(candidates: readonly Candidate[], state: State, context: PlanContext): WatchedLesson[] {
  const open = candidates
    .filter((candidate) => !candidate.covered && !objectionFromPast(candidate, state, context))
    .map(({ pattern, rule, similar }) => ({
      pattern,
      why: whyWatched(pattern, context.settings),
      hazard: hazardOf({ pattern, rule }),
      similar,
    }));
  return [
    ...open.filter(({ why, hazard, similar }) => !similar && (why ?? hazard)).slice(0, SHOWN),
    ...open.filter(({ similar }) => similar).slice(0, SHOWN),
  ];
}
