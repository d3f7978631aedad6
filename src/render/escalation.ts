import type { Escalation } from "../coaching/feedback/alerts.js";
import { truncate } from "../text/format.js";
import { defuseReferences, inertMarkdown as safe } from "../text/escape.js";
import { shortHash } from "../text/hash.js";
import { bullets, numbered } from "./guidance.js";
import { paragraphs } from "./tables.js";

export const ESCALATION_LABEL = "escalation";

/** One issue for a feature, however often it fails again. */
export const escalationMarker = ({ feature }: Escalation): string =>
  `<!-- playbook-refine:escalation feature=${shortHash(feature)} -->`;

export const escalationTitle = ({ feature, stage }: Escalation): string =>
  defuseReferences(`Escalation: ${truncate(feature, 120)} keeps failing at ${truncate(stage, 60)}`);

export function escalationReport({ feature, stage, category, record, attempts }: Escalation): string {
  const lines = attempts.map(
    ({ iteration, tried, failure }) =>
      `Iteration ${iteration}: ${[tried && `tried ${safe(tried)}`, failure && `review found ${safe(truncate(failure, 300))}`].filter(Boolean).join("; ")}`,
  );
  return paragraphs(
    "## Escalation Required",
    bullets([`Feature: ${safe(feature)} (ESCALATED)`, `Stage: ${safe(stage)}`, `Iterations: ${attempts.length}`]),
    `**Repeated Failure:** ${safe(record.critique)}`,
    "**Attempts Made:**",
    numbered(lines.slice(-20)),
    `**Root Cause Assessment:** ${category}. ${safe(record.analysis.why ?? record.rootCause)}`,
    "**Recommendation:**",
    bullets(["A person takes over", "The scope is reduced", "An outside dependency is unblocked"], "- [ ]"),
  );
}
