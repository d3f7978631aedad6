import { audit } from "../commands/audit.js";
import type { Finding } from "../domain/finding.js";
import { inspectCheckout } from "../git/run.js";
import { auditOutcome, auditText, fateOf, removalOf } from "../render/audit.js";
import { auditSummary } from "../render/summary.js";
import { type Environment, given } from "../settings/environment.js";
import type { Options } from "../workspace/options.js";
import type { Annotation, StepResult } from "./step.js";

/** GitHub keeps no more for a job. */
const MOST_ANNOTATIONS = 50;

const annotationOf = (finding: Finding): Annotation => ({
  title: "Stale reference",
  message: `${fateOf(finding)}: ${removalOf(finding)} (${finding.goneSubject})`,
  file: finding.file,
  line: finding.line,
});

/** It reads only the checkout, and fails the step where the CLI exits with 1. */
export async function runAudit(env: Environment, options: Options): Promise<StepResult> {
  const result = await audit(options);
  const { findings } = result;
  // The workflow may have checked out another commit than the event's.
  const checkout = await inspectCheckout({ dir: options.dir ?? ".", env });
  const [server, repository] = [given(env.GITHUB_SERVER_URL), given(env.GITHUB_REPOSITORY)];
  return {
    json: result,
    log: auditText(result),
    summary: auditSummary({
      ...result,
      repositoryUrl: server && repository && `${server}/${repository}`,
      head: "head" in checkout ? checkout.head : undefined,
    }),
    annotations: findings.slice(0, MOST_ANNOTATIONS).map(annotationOf),
    outputs: { findings: findings.length },
    failure: findings.length ? auditOutcome(result) : undefined,
  };
}
