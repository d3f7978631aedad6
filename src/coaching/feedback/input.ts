import { z } from "zod";
import { isRecord } from "../../domain/collections.js";
import { OptionError } from "../../domain/errors.js";
import { oneLine } from "../../text/clean.js";
import { truncate } from "../../text/format.js";
import { badInputText, checked, type InputKind } from "../input.js";

export const FEEDBACK: InputKind = {
  name: "feedback",
  example:
    '[{"source": "reviewer", "stage": "DESIGN", "critique": "No error handling for timeouts", "evidence": "fetch() has no catch", "suggestion": "Handle timeouts", "severity": "blocking"}]',
};

export const SEVERITIES = ["blocking", "significant", "minor"] as const;
export type Severity = (typeof SEVERITIES)[number];

const text = z.string().transform((value) => truncate(oneLine(value), 4000));
const needed = text.pipe(z.string().min(1, "must not be empty"));
const maybe = text.transform((value) => (value === "" ? undefined : value)).optional();
const iteration = z.preprocess(
  (value) => (typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value),
  z.int().min(0),
);

const item = z.looseObject({
  source: needed.default("validator"),
  stage: needed.optional(),
  return_to: needed.optional(),
  critique: needed,
  evidence: z.preprocess((value) => (Array.isArray(value) ? value.join("; ") : value), maybe),
  suggestion: maybe,
  severity: z
    .preprocess((value) => (typeof value === "string" ? value.trim().toLowerCase() : value), z.enum(SEVERITIES))
    .default("significant"),
  iteration: iteration.optional(),
});
const attempt = z.union([z.string(), z.record(z.string(), z.unknown())]);
const file = z.looseObject({
  feature_name: needed.optional(),
  stage: needed.optional(),
  iteration_number: iteration.optional(),
  feedback: z.array(item).max(200),
  previous_attempts: z.union([z.array(attempt), attempt]).default([]),
});

/** A list of items, or an object that holds it under `feedback`. */
export type FeedbackInput = z.input<typeof file> | z.input<typeof item>[];

export interface FeedbackItem {
  validator: string;
  stage: string;
  returnTo: string;
  critique: string;
  evidence?: string;
  suggestion?: string;
  severity: Severity;
}

export interface Attempt {
  iteration: number;
  tried: string;
  /** Its root cause or critique, if the caller gave one. */
  failure?: string;
}

export interface Feedback {
  feature: string;
  /** Undefined only when there are no items, and no stage was named. */
  stage: string | undefined;
  iteration: number;
  /** Whether the caller gave the iteration. */
  numbered: boolean;
  /** Blocking ones first. */
  items: FeedbackItem[];
  attempts: Attempt[];
}

export function feedbackOf(value: unknown, given: { feature?: string; stage?: string; iteration?: number }): Feedback {
  const whole = Array.isArray(value)
    ? { feedback: value }
    : isRecord(value) && "critique" in value
      ? { feedback: [value] }
      : value;
  const over = Object.entries({
    feature_name: given.feature,
    stage: given.stage,
    iteration_number: given.iteration,
  }).filter(([, each]) => each !== undefined);
  const input = checked(file, isRecord(whole) ? { ...whole, ...Object.fromEntries(over) } : whole, FEEDBACK);
  if (input.feature_name === undefined)
    throw new OptionError(({ option }) =>
      badInputText(FEEDBACK, `feature_name is missing. Put it in the feedback, or give ${option("feature")}`),
    );
  const items = input.feedback.map(
    ({ source, stage: own, return_to, critique, evidence, suggestion, severity }): FeedbackItem => {
      const stage = input.stage ?? own ?? input.feedback.find((each) => each.stage)?.stage ?? "review";
      return { validator: source, stage, returnTo: return_to ?? stage, critique, evidence, suggestion, severity };
    },
  );
  const stated = input.feedback.flatMap((each) => each.iteration ?? []);
  const attempts = [input.previous_attempts]
    .flat()
    .map(attemptOf)
    .filter(({ tried }) => tried);
  return {
    feature: input.feature_name,
    stage: input.stage ?? items[0]?.stage,
    iteration: input.iteration_number ?? (stated.length ? Math.max(...stated) : attempts.length + 1),
    numbered: input.iteration_number !== undefined || stated.length > 0,
    items: items.sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity)),
    attempts,
  };
}

/** Callers describe earlier attempts in their own shapes, so any text in one counts. */
function attemptOf(given: z.infer<typeof attempt>, at: number): Attempt {
  if (typeof given === "string") return { iteration: at + 1, tried: truncate(oneLine(given), 400) };
  const said = Object.entries(given).flatMap(([key, value]) =>
    typeof value === "string" && key !== "stage" ? [{ key, value }] : [],
  );
  const number = given.iteration ?? given.iteration_number;
  return {
    iteration: typeof number === "number" ? number : at + 1,
    tried: truncate(oneLine(said.map(({ value }) => value).join("; ")), 400),
    failure: said.find(({ key }) => /cause|category|critique|failure/i.test(key))?.value,
  };
}

/** A stage that is not known may be any. */
export const sameStage = (a: string, b: string | undefined): boolean =>
  b === undefined || !a || a.toLowerCase() === b.toLowerCase();
