import { unique, uniqueBy } from "../../domain/collections.js";
import { truncate } from "../../text/format.js";
import { type Category, categoryOf } from "./causes.js";
import type { Attempt, Feedback } from "./input.js";
import type { Update } from "./lifecycle.js";
import type { FailureRecord } from "./records.js";

export interface Alert {
  type: "repeated" | "systemic" | "validator";
  message: string;
}

const quote = ({ critique }: FailureRecord) => `"${truncate(critique, 120)}"`;

export function alertsFor({ all, current }: Update): Alert[] {
  const alerts: Alert[] = [];
  for (const record of uniqueBy(current, ({ failure }) => failure)) {
    const same = all.filter(({ failure }) => failure === record.failure);
    const iterations = unique(
      same.filter(({ feature }) => feature === record.feature).map(({ iteration }) => iteration),
    );
    const features = unique(same.map(({ feature }) => feature));
    if (iterations.length >= 2) {
      alerts.push({
        type: "repeated",
        message: `Repeated failure in iterations ${iterations.join(", ")}: ${quote(record)}. Its root cause has not been addressed.`,
      });
    }
    if (features.length >= 3) {
      const names = features.slice(-5).join(", ");
      alerts.push({
        type: "systemic",
        message: `Systemic pattern on ${features.length} features (${names}): ${quote(record)}. The next retro proposes a rule for it.`,
      });
    }
  }
  for (const validator of unique(current.map((record) => record.validator))) {
    const failures = uniqueBy(
      all.filter((record) => record.validator === validator),
      ({ failure }) => failure,
    );
    if (failures.length < 3) continue;
    const latest = failures.slice(-3).map(quote).join(", ");
    alerts.push({
      type: "validator",
      message: `${validator} has raised ${failures.length} different failures, so its focus area needs attention. The latest: ${latest}.`,
    });
  }
  return alerts;
}

export interface Escalation {
  feature: string;
  stage: string;
  category: Category;
  /** The failure as it stands now. */
  record: FailureRecord;
  /** One for each iteration, the first first. */
  attempts: Attempt[];
}

/** At the third iteration with the same stage and root cause. Attempts that only the caller knows of count too. */
export function escalationOf({ all, current }: Update, { feature, attempts }: Feedback): Escalation | undefined {
  for (const record of current) {
    const { stage, category } = record;
    // An unknown cause, which older records have as the default category, says nothing about two different failures.
    const isKnown = (each: FailureRecord) => each.analyzedBy === "model" || categoryOf(each) !== undefined;
    const sameCause = (each: FailureRecord) =>
      each.failure === record.failure || (each.category === category && isKnown(each) && isKnown(record));
    const own = all.filter(
      (each) =>
        each.feature === feature &&
        each.iteration <= record.iteration &&
        [stage.toLowerCase(), ""].includes(each.stage.toLowerCase()) &&
        sameCause(each),
    );
    const told = attempts.filter(
      ({ failure, iteration }) =>
        failure && iteration < record.iteration && categoryOf({ critique: failure }) === category,
    );
    const iterations = unique([...own, ...told].map(({ iteration }) => iteration)).sort((a, b) => a - b);
    if (iterations.length < 3) continue;
    const attemptAt = (iteration: number): Attempt => ({
      iteration,
      tried: attempts.find((each) => each.iteration === iteration)?.tried ?? "",
      failure: own.find((each) => each.iteration === iteration)?.critique,
    });
    return { feature, stage, category, record, attempts: iterations.map(attemptAt) };
  }
  return undefined;
}
