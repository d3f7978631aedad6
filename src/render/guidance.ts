import type { Alert } from "../coaching/feedback/alerts.js";
import { causeOf, sentence } from "../coaching/feedback/causes.js";
import type { Feedback } from "../coaching/feedback/input.js";
import type { FailureRecord } from "../coaching/feedback/records.js";
import { unique } from "../domain/collections.js";
import { truncate } from "../text/format.js";
import { inertForAgents as safe } from "../text/escape.js";
import { markdownTable, paragraphs } from "./tables.js";

export interface Retry {
  feedback: Feedback;
  /** Blocking ones first. */
  records: FailureRecord[];
  alerts: Alert[];
  /** Lessons from earlier failures that bear on these. */
  earlier: string[];
}

export const bullets = (lines: readonly string[], mark = "-"): string =>
  lines.map((line) => `${mark} ${line}`).join("\n");
export const numbered = (lines: readonly string[]): string => lines.map((line, at) => `${at + 1}. ${line}`).join("\n");
export const section = (title: string, body: string | false | undefined): string | false =>
  Boolean(body) && `### ${title}\n\n${String(body)}`;

const cell = (text: string) => safe(truncate(text, 160)).replaceAll("|", "\\|");
const fixOf = ({ analysis, suggestion, lesson }: FailureRecord) =>
  safe(analysis.expected && suggestion ? sentence(suggestion) : lesson);
const triedIn = ({ attempts }: Feedback) =>
  bullets(attempts.map(({ iteration, tried }) => `Iteration ${iteration}: ${safe(tried)}`));

function correction(record: FailureRecord, at: number): string {
  const { validator, severity, critique, evidence, returnTo, analysis } = record;
  const parts = {
    "What to fix": safe(critique),
    Where: evidence && safe(evidence),
    How: fixOf(record),
    Why: analysis.why && safe(analysis.why),
    "Return to": safe(returnTo),
  };
  return `For item ${at + 1} (${safe(validator)}, ${severity}):\n\n${bullets(Object.entries(parts).flatMap(([label, text]) => (text ? `**${label}:** ${text}` : [])))}`;
}

export function retryGuidance({ feedback, records, alerts, earlier }: Retry): string {
  const [first, ...others] = records;
  if (!first) return "";
  const causes = unique(records.map(({ category }) => causeOf(category)));
  const checks = unique(
    records.map(({ analysis, category }) => safe(analysis.prevention ?? sentence(causeOf(category).check))),
  );
  return paragraphs(
    `## Retry Guidance: ${safe(feedback.feature)} - Iteration ${feedback.iteration}`,
    `Return to the stage **${safe(first.returnTo)}**.`,
    section(
      "Feedback Summary",
      markdownTable(
        ["Source", "Severity", "Issue"],
        records.map((each) => [cell(each.validator), each.severity, cell(each.critique)]),
      ),
    ),
    section(
      "Root Cause Analysis",
      paragraphs(
        `**Primary Cause:** ${first.category}. ${safe(first.rootCause)}`,
        `**Contributing Factors:**${others.length ? `\n\n${numbered(others.map((each) => `${each.category}. ${safe(each.rootCause)}`))}` : " none reported."}`,
      ),
    ),
    section("Specific Corrections Required", paragraphs(...records.map(correction))),
    section("Already Tried, Without Success", triedIn(feedback)),
    section(
      "Prevention for Future",
      paragraphs(
        "**Process Improvement:**",
        bullets(checks, "- [ ]"),
        "**Questions to Answer:**",
        bullets(
          causes.map(({ question }) => question),
          "- [ ]",
        ),
      ),
    ),
    section("Pattern Alert", bullets(alerts.map(({ message }) => safe(message))) || "None."),
    section(
      "Retry Checklist",
      bullets(
        [
          ...records.map(
            ({ severity, critique }, at) => `Item ${at + 1} (${severity}) is fixed: ${safe(truncate(critique, 100))}`,
          ),
          "The root cause is dealt with, not only its symptom",
          "The fixes broke nothing else",
          ...earlier.map((lesson) => `An earlier lesson still holds: ${safe(lesson)}`),
        ],
        "- [ ]",
      ),
    ),
  );
}

/** For the prompt of the next attempt. */
export function shortGuidance({ feedback, records, earlier }: Retry): string {
  const [first] = records;
  if (!first) return "";
  return paragraphs(
    "## Reflexion Guidance",
    `This is retry attempt #${feedback.iteration} of ${safe(feedback.feature)}. Return to the stage ${safe(first.returnTo)}.`,
    section(
      "Previous Failure",
      numbered(
        records.map(
          (each) =>
            `**Stage:** ${safe(each.stage)}. **Validator:** ${safe(each.validator)}. **Issue** (${each.severity}): ${safe(each.critique)}`,
        ),
      ),
    ),
    section("Root Cause", `${first.category}. ${causeOf(first.category).pattern}.`),
    section("Required Corrections", numbered(records.map(fixOf))),
    section("Already Tried, Without Success", triedIn(feedback)),
    section("Lessons to Apply", bullets(unique([first.lesson, ...earlier]).map(safe))),
    section("Success Criteria", "Make every correction before you submit again."),
  );
}
