import type { FeedbackFacts } from "../../../domain/reflection.js";
import type { Entry } from "../../../evidence/entry.js";
import { timesOf } from "../format.js";
import { dayIn } from "../markdown/titles.js";
import { isRetractedStatus } from "../retractions.js";

const textOf = (value: unknown) => (typeof value === "string" ? value : undefined);

export function feedbackFactsIn(record: Record<string, unknown>): FeedbackFacts | undefined {
  const { feature, stage, validator, iteration, status, failure } = record;
  if (typeof feature !== "string") return undefined;
  return {
    feature,
    stage: textOf(stage),
    validator: textOf(validator),
    iteration: typeof iteration === "number" ? iteration : undefined,
    status: textOf(status),
    failure: textOf(failure),
  };
}

/** What a JSON or YAML entry says of when it happened, how often, to which files, and whether it still holds. */
export function circumstancesOf(
  valueOf: (field: string) => unknown,
  feedback: FeedbackFacts | undefined,
): Partial<Entry> {
  const first = (...fields: string[]) => fields.map(valueOf).find((value) => value !== undefined && value !== null);
  const time = textOf(first("timestamp", "recordedAt", "createdAt", "date")) ?? "";
  const story = first("story", "storyId");
  const day = dayIn(time);
  const stamp = /^\d{4}-\d\d-\d\d[T ]\d\d:[\d:.]+(?:Z|[+-][\d:]+)?$/.test(time) && Date.parse(time) ? time : undefined;
  // A record of feedback is "superseded" when its failure comes back, which makes it no less true.
  const withdrawn = feedback
    ? false
    : isRetractedStatus(valueOf("status")) || Boolean(first("obsolete", "retracted", "supersededBy"));
  const round =
    feedback?.iteration === undefined
      ? undefined
      : [feedback.feature, feedback.stage?.toLowerCase(), feedback.iteration, valueOf("passed")];
  return {
    stamp,
    day,
    occasion: (stamp ?? day ?? story) === undefined ? undefined : JSON.stringify([stamp ?? day, story]),
    episode: round ? JSON.stringify(round) : story === undefined ? undefined : JSON.stringify([story, day]),
    times: timesOf(first("recurrenceCount", "occurrences", "timesSeen")),
    retracted: withdrawn,
    paths: [first("paths", "files")]
      .flat()
      .filter((path) => typeof path === "string")
      .slice(0, 50),
  };
}
