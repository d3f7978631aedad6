import type { RunResult } from "../amendments/run-result.js";
import { report } from "../commands/report.js";
import { retro, review } from "../commands/retro.js";
import { statusText } from "../render/status.js";
import { runSummary } from "../render/summary.js";
import { runText } from "../render/terminal.js";
import type { Environment } from "../settings/environment.js";
import type { Options } from "../workspace/options.js";
import { runAudit } from "./audit.js";
import { runCheck } from "./check.js";
import { runGuide, runReflect } from "./coaching.js";
import { chooseCommand, type Payload } from "./event.js";
import { choiceInput } from "./inputs.js";
import type { StepResult } from "./step.js";

export async function runCommand(
  env: Environment,
  payload: Payload,
  options: Options,
  reportFile: string,
): Promise<StepResult> {
  const named =
    choiceInput(env, "command", ["auto", "retro", "review", "audit", "check", "reflect", "guide", "report"]) ?? "auto";
  const choice =
    named === "auto"
      ? chooseCommand(env.GITHUB_EVENT_NAME ?? "", payload, env.GITHUB_REPOSITORY ?? "")
      : { command: named, ifDue: false };
  switch (choice.command) {
    case "retro":
      return loopResult(await retro({ ...options, ifDue: choice.ifDue, reportFile }));
    case "review":
      return loopResult(await review(options));
    case "audit":
      return runAudit(env, options);
    case "check":
      return runCheck(env, payload, options);
    case "reflect":
      return runReflect(env, options);
    case "guide":
      return runGuide(env, options);
    case "report": {
      const result = await report({ ...options, out: reportFile });
      return {
        json: result,
        log: statusText(result),
        outputs: { pending: result.stats.pending, findings: result.findings.length, "report-file": result.file },
      };
    }
    case "none":
      return { json: { ignored: choice.why }, log: `Nothing to do. ${choice.why}`, outputs: {} };
  }
}

function loopResult(result: RunResult): StepResult {
  const became = (status: string) => result.decided.filter((each) => each.status === status && !each.dismissed).length;
  const outputs = {
    patterns: result.patterns,
    proposed: result.proposed.length,
    approved: became("approved"),
    rejected: became("rejected"),
    pending: result.stats.pending,
    findings: result.findings.length,
    "report-file": result.reportFile ?? "",
  };
  return { json: result, log: runText(result), summary: runSummary(result), outputs };
}
