import { checkCommit } from "../commands/check.js";
import { InputError, RunError } from "../domain/errors.js";
import { parentsOfHead } from "../git/base.js";
import { inspectCheckout } from "../git/run.js";
import { checkOutcome, checkSummary, checkText } from "../render/check.js";
import { type Environment, given } from "../settings/environment.js";
import type { Options } from "../workspace/options.js";
import type { Payload } from "./event.js";
import { booleanInput } from "./inputs.js";
import type { StepResult } from "./step.js";

/** GitHub shows no more of one level for a step. */
const MOST_ANNOTATIONS = 10;

/** The commit that is checked out and its first parent, which for a pull request must be the base branch. */
async function changeOf(env: Environment, { pull_request: pull }: Payload, dir: string) {
  if (env.GITHUB_EVENT_NAME === "pull_request_target")
    throw new InputError('On pull_request_target the checkout lacks the change. Run the check "on: pull_request".');
  const checkout = await inspectCheckout({ dir, env });
  if ("problem" in checkout || checkout.head === undefined)
    throw new RunError('There is no commit to check. Add actions/checkout, with "fetch-depth: 2", before this step.');
  const [base, merged] = await parentsOfHead({ dir, env });
  if (base === undefined && checkout.shallow)
    throw new RunError('This checkout lacks the commit to compare with. Set "fetch-depth: 2" on actions/checkout.');
  if (pull && (merged === undefined || checkout.head === pull.head?.sha))
    throw new InputError('The checkout is not the pull request\'s merge commit. Remove "ref" from actions/checkout.');
  return { base, head: checkout.head };
}

/** It reads only the checkout, so a fork's read-only token is enough. */
export async function runCheck(env: Environment, payload: Payload, options: Options): Promise<StepResult> {
  const mayFail = booleanInput(env, "fail-on-violations");
  const { base, head } = await changeOf(env, payload, options.dir ?? ".");
  const result = base === undefined ? { violations: [], warnings: [] } : await checkCommit(options, base, head);
  const { violations } = result;
  const [server, repository] = [given(env.GITHUB_SERVER_URL), given(env.GITHUB_REPOSITORY)];
  return {
    json: result,
    log: checkText(result),
    summary: checkSummary(result, server && repository && `${server}/${repository}`, head),
    annotations: violations
      .slice(0, MOST_ANNOTATIONS)
      .map(({ check, rule, file, line }) => ({ title: check, message: rule, file, line, isWarning: !mayFail })),
    outputs: { violations: violations.length },
    failure: mayFail && violations.length ? checkOutcome(result) : undefined,
  };
}
