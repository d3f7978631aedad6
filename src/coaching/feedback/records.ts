import { z } from "zod";
import { isRecord } from "../../domain/collections.js";
import { roleName } from "../../sources/logs/parse.js";
import { shortHash } from "../../text/hash.js";
import { essenceOf } from "../../text/tokens.js";
import { CATEGORIES, diagnose, type Diagnosis, UNKNOWN } from "./causes.js";
import { type Feedback, type FeedbackItem, sameStage, SEVERITIES } from "./input.js";

export type RecordStatus = "PENDING" | "APPLIED" | "SUPERSEDED";

/** One item of feedback, analysed. */
export interface FailureRecord extends FeedbackItem, Diagnosis {
  feature: string;
  iteration: number;
  status: RecordStatus;
  timestamp: string;
  /** Shared by the records of the same failure, on any feature. */
  failure: string;
  resolvedAt?: string;
  featureStatus?: "ESCALATED";
}

/** The same feedback sent twice has the same key. The stage is no part of it, since `forged.db` does not keep one. */
export function keyOf({
  feature,
  validator,
  iteration,
  critique,
}: Pick<FailureRecord, "feature" | "validator" | "iteration" | "critique">): string {
  return shortHash(JSON.stringify([feature, validator, iteration, essenceOf(critique)]), 10);
}

/** A minor remark is no setback. */
const OUTCOME_OF = { blocking: "blocked", significant: "partial", minor: undefined } as const;

/** The line that records a stage as passed: a success, with the iteration after its last feedback. None if it is there. */
export function passLines(
  { feature, stage }: Feedback,
  known: readonly FailureRecord[],
  lines: readonly unknown[],
  role: string | undefined,
  now: Date,
): Record<string, unknown>[] {
  const own = known.filter((record) => record.feature === feature && sameStage(record.stage, stage));
  const iteration = own.reduce((most, record) => Math.max(most, record.iteration), 0) + 1;
  const passed = stage ?? own.at(-1)?.stage ?? "review";
  const ofStage = lines
    .filter(isRecord)
    .filter((line) => line.feature === feature && sameStage(String(line.stage), passed));
  if (ofStage.some((line) => line.passed === true && line.iteration === iteration)) return [];
  const earlierRole = ofStage.map((line) => line.role).findLast((each) => typeof each === "string");
  const reflection = { outcome: "success" };
  return [
    {
      role: roleName(role ?? earlierRole ?? passed),
      timestamp: now.toISOString(),
      reflection,
      feature,
      stage: passed,
      iteration,
      passed: true,
    },
  ];
}

/** A record as a line of `reflections.jsonl`. */
export function lineOf(record: FailureRecord, role: string): Record<string, unknown> {
  const { critique, lesson, timestamp, ...details } = record;
  const outcome = OUTCOME_OF[record.severity];
  return { role, timestamp, reflection: { outcome, whatToImprove: critique, lessonLearned: lesson }, ...details };
}

const optional = z.string().optional().catch(undefined);
const stored = z.object({
  feature: z.string(),
  validator: z.string(),
  iteration: z.number(),
  reflection: z.object({ whatToImprove: z.string(), lessonLearned: optional }),
  stage: z.string().catch(""),
  severity: z.enum(SEVERITIES).catch("significant"),
  status: z.enum(["PENDING", "APPLIED", "SUPERSEDED"]).catch("PENDING"),
  category: z
    .enum([...CATEGORIES, UNKNOWN])
    .optional()
    .catch(undefined),
  analysis: z.object({ expected: optional, actual: optional, why: optional, prevention: optional }).catch({}),
  analyzedBy: z.enum(["facts", "model"]).catch("facts"),
  timestamp: z.string().catch(""),
  featureStatus: z.literal("ESCALATED").optional().catch(undefined),
  returnTo: optional,
  evidence: optional,
  suggestion: optional,
  rootCause: optional,
  failure: optional,
  resolvedAt: optional,
});

/** The record in a line of the log, if it holds one. What another tool left out is filled in from the rest. */
export function recordIn(line: unknown): FailureRecord | undefined {
  const { data } = isRecord(line) && "feature" in line ? stored.safeParse(line) : { data: undefined };
  if (!data) return undefined;
  const { reflection, ...details } = data;
  const item = { ...details, critique: reflection.whatToImprove, returnTo: data.returnTo ?? data.stage };
  const { category, rootCause, lesson } = diagnose(item);
  return {
    ...item,
    category: data.category ?? category,
    rootCause: data.rootCause ?? rootCause,
    lesson: reflection.lessonLearned ?? lesson,
    failure: data.failure ?? keyOf(item),
  };
}
