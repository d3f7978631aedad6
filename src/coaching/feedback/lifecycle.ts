import { maxBy, unique } from "../../domain/collections.js";
import { swapsObject } from "../../rules/relation.js";
import type { Similarity } from "../../rules/similarity.js";
import { essenceOf } from "../../text/tokens.js";
import type { Diagnosis } from "./causes.js";
import { type Feedback, type FeedbackItem, sameStage } from "./input.js";
import { type FailureRecord, keyOf } from "./records.js";

type Failure = Pick<FailureRecord, "critique" | "suggestion" | "category">;

/** The texts by which failures are compared. */
export const textsOf = ({ critique, suggestion }: Pick<Failure, "critique" | "suggestion">): string[] =>
  unique([critique, `${critique} ${suggestion ?? ""}`.trim()]);

/** Zero unless both are the same failure. Sharing a category lowers the bar. */
function sameness(a: Failure, b: Failure, similarity: Similarity): number {
  if (essenceOf(a.critique) === essenceOf(b.critique)) return 2;
  const score = Math.max(
    similarity(a.critique, b.critique),
    similarity(textsOf(a).at(-1) ?? "", textsOf(b).at(-1) ?? ""),
  );
  return score >= (a.category === b.category ? 0.45 : 0.6) && !swapsObject(a.critique, b.critique) ? score : 0;
}

export interface Update {
  /** Every record, as it stands now. Those that did not change are the same objects. */
  all: FailureRecord[];
  /** One for each item of the feedback. */
  current: FailureRecord[];
}

/**
 * Adds the feedback's records, and settles the feature's earlier ones: superseded if their failure is back, and applied
 * if their own validator has looked again without raising it, or the stage has passed.
 */
export function withFeedback(
  known: readonly FailureRecord[],
  feedback: Feedback,
  diagnosed: readonly (FeedbackItem & Diagnosis)[],
  similarity: Similarity,
  now: Date,
): Update {
  const { feature, iteration } = feedback;
  const timestamp = now.toISOString();
  const all = [...known];
  const current = diagnosed.map((item) => {
    const key = keyOf({ ...item, feature, iteration });
    const stored = all.find(
      (each) => each.feature === feature && sameStage(each.stage, item.stage) && keyOf(each) === key,
    );
    if (stored) return stored;
    const twin = maxBy(all, (each) => sameness(item, each, similarity));
    const failure = twin && sameness(item, twin, similarity) ? twin.failure : key;
    const record: FailureRecord = { ...item, feature, iteration, status: "PENDING", timestamp, failure };
    all.push(record);
    return record;
  });

  const settle = (record: FailureRecord): FailureRecord => {
    const passed = !current.length;
    if (record.feature !== feature || record.status === "SUPERSEDED" || (!passed && record.iteration >= iteration))
      return record;
    // Validators may report one at a time, so a record that looked applied can still turn out superseded.
    if (current.some(({ failure }) => failure === record.failure))
      return { ...record, status: "SUPERSEDED", resolvedAt: timestamp };
    const retried = passed
      ? sameStage(record.stage, feedback.stage)
      : current.some(({ stage, validator }) => validator === record.validator && sameStage(record.stage, stage));
    return retried && record.status === "PENDING" ? { ...record, status: "APPLIED", resolvedAt: timestamp } : record;
  };
  return { all: all.map(settle), current: unique(current) };
}

export function markEscalated({ all, current }: Update): Update {
  const marked = new Map(current.map((record) => [record, { ...record, featureStatus: "ESCALATED" as const }]));
  return { all: all.map((record) => marked.get(record) ?? record), current: [...marked.values()] };
}

/** Feedback without a number starts a new iteration if its validator has spoken in the last, unless it only repeats that. */
export function iterationOf(
  { feature, iteration, numbered, items }: Feedback,
  known: readonly FailureRecord[],
): number {
  const own = known.filter((record) => record.feature === feature);
  const last = own.reduce((most, record) => Math.max(most, record.iteration), 0);
  if (numbered || last < iteration) return iteration;
  const latest = own.filter((record) => record.iteration === last);
  const open = new Set(latest.filter(({ status }) => status === "PENDING").map(keyOf));
  const repeats = items.every((item) => open.has(keyOf({ ...item, feature, iteration: last })));
  const spoken = !open.size || items.some(({ validator }) => latest.some((record) => record.validator === validator));
  return spoken && !repeats ? last + 1 : last;
}
