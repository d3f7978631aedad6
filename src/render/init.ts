import type { InitResult, Lookalike } from "../domain/results.js";
import { INSTALL_COPILOT } from "../models/copilot.js";
import { plural } from "../text/format.js";
import { agentSetupText } from "./agent-setup.js";
import { findingsInBrief } from "./audit.js";
import { paragraphs, textTable } from "./tables.js";

const WORKFLOW = {
  written: (path: string) =>
    `Wrote ${path}. Commit it. For proposals as pull requests, turn on "Allow GitHub Actions to create and approve pull requests" in Settings > Actions > General.`,
  exists: (path: string) => `${path} exists already, and was left as it is.`,
  "not-written": (path: string) => `Would write ${path}.`,
};

const CHECK_WORKFLOW = {
  ...WORKFLOW,
  written: (path: string) =>
    `Wrote ${path}. It marks the lines of a pull request that break a check or leave a playbook stale, and blocks no merge.`,
};

const FROM_PULLS =
  "It also learns from code review and failed CI. To see what those say now: playbook-refine detect --repo OWNER/NAME --learn-from reviews,ci";

const PERMISSION = "copilot-requests: write";
const WHO_PAYS = "Its calls are billed to the repository's owner: a person's Copilot seat, or the organisation.";
const COPILOT = {
  on: `The workflow has GitHub Copilot read the logs. ${WHO_PAYS}`,
  offered: `A model finds more of the lessons, and words them better. "playbook-refine init --copilot" has GitHub Copilot do that, with no secret. ${WHO_PAYS}`,
  "needs-edit": [
    "To have GitHub Copilot read the logs, add these to the workflow:",
    `  to the job's permissions:  ${PERMISSION}`,
    `  before our step:           - run: ${INSTALL_COPILOT}`,
    `  to our step:               with: { copilot: true }`,
    WHO_PAYS,
  ].join("\n"),
  "other-model": undefined,
};

/** Our workflow, with Copilot as its model. */
export const withCopilot = (workflow: string): string =>
  workflow
    .replace(/^( +)pull-requests: write.*\n/m, `$&$1${PERMISSION} # Ask Copilot. The repository's owner is billed.\n`)
    .replace(/^( +)- id: refine\n/m, `$1- run: ${INSTALL_COPILOT}\n$&`)
    .replace(/^( +)learn-from: .*\n/m, "$&$1copilot: true\n");

function instructionText({ text, file, status }: NonNullable<InitResult["instruction"]>): string {
  if (status !== "offered")
    return `${file} ${status === "added" ? "now tells" : "already tells"} agents to record reflections.`;
  return `To start a log, run "playbook-refine init --add-instruction". It adds this to ${file}:\n\n${text.trim()}`;
}

export function cutWarning(file: string, loses: "instruction" | "other-lines"): string {
  const what = loses === "instruction" ? "lies" : "pushes other lines";
  return `The instruction ${what} past the first 32 KiB of ${file}, which is all that Codex reads. Shorten the file.`;
}

const FORMER_LOGS_SHOWN = 3;

function logsText({ logs, formerLogs, reflections }: InitResult): string {
  const count = plural(reflections, "reflection");
  const rows = logs.map(({ path, format, entries }) => [format, entries, path]);
  if (logs.length) return `${textTable(["FORMAT", "ENTRIES", "LOG"], rows)}\n${count}, with git history.`;
  if (!formerLogs.length) return "No logs were found.";
  const others = formerLogs.length - FORMER_LOGS_SHOWN;
  const named = formerLogs.slice(0, FORMER_LOGS_SHOWN).join(", ") + (others > 0 ? ` and ${others} more` : "");
  return `Git history holds ${count}, from files that are now gone: ${named}.`;
}

function lookalikesText(lookalikes: readonly Lookalike[]): string {
  return [
    "These look like logs, and are not read. To read them, add this to .github/playbook-refine.yml:",
    "sources:",
    ...lookalikes.map(({ path, files }) => `  - path: ${JSON.stringify(path)}${files > 1 ? ` # ${files} files` : ""}`),
  ].join("\n");
}

export function initText(report: InitResult): string {
  const { reflections, lookalikes, playbooks, proposals, watched, workflow, copilot, instruction } = report;
  if (report.agentSetup)
    return paragraphs(agentSetupText(report.agentSetup), instruction && instructionText(instruction));
  const proposalRows = proposals.map(({ targetFile, proposedText }) => [targetFile, proposedText]);
  const stale = findingsInBrief(report.findings);
  return paragraphs(
    !reflections && stale,
    logsText(report),
    lookalikes.length > 0 && lookalikesText(lookalikes),
    playbooks.length
      ? `Playbooks: ${playbooks.join(", ")}`
      : "No playbook was found. The first approved rule creates AGENTS.md.",
    reflections > 0 && stale,
    proposals.length > 0 && `A first retro would propose:\n${textTable(["FILE", "RULE"], proposalRows)}`,
    !proposals.length &&
      reflections > 0 &&
      `A first retro would propose nothing yet; ${plural(watched, "pattern")} would be watched. "playbook-refine retro --dry-run" says more.`,
    WORKFLOW[workflow.status](workflow.path),
    workflow.status !== "exists" && FROM_PULLS,
    COPILOT[copilot],
    report.checkWorkflow && CHECK_WORKFLOW[report.checkWorkflow.status](report.checkWorkflow.path),
    instruction && instructionText(instruction),
  );
}
