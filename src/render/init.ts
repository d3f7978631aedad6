import type { InitResult } from "../domain/results.js";
import { plural } from "../text/format.js";
import { paragraphs, textTable } from "./tables.js";

const WORKFLOW = {
  written: (path: string) =>
    `Wrote ${path}. Commit it. For proposals as pull requests, turn on "Allow GitHub Actions to create and approve pull requests" in Settings > Actions > General.`,
  exists: (path: string) => `${path} exists already, and was left as it is.`,
  "not-written": (path: string) => `Would write ${path}.`,
};

function instructionText({ text, file, status }: NonNullable<InitResult["instruction"]>): string {
  if (status !== "offered")
    return `${file} ${status === "added" ? "now tells" : "already tells"} agents to record reflections.`;
  return `To start a log, run "playbook-refine init --add-instruction". It adds this to ${file}:\n\n${text.trim()}`;
}

export function initText({
  logs,
  reflections,
  playbooks,
  proposals,
  watched,
  workflow,
  instruction,
}: InitResult): string {
  const logRows = logs.map(({ path, format, entries }) => [format, entries, path]);
  const proposalRows = proposals.map(({ targetFile, proposedText }) => [targetFile, proposedText]);
  return paragraphs(
    logs.length
      ? `${textTable(["FORMAT", "ENTRIES", "LOG"], logRows)}\n${plural(reflections, "reflection")}, with git history.`
      : "No logs were found.",
    playbooks.length
      ? `Playbooks: ${playbooks.join(", ")}`
      : "No playbook was found. The first approved rule creates AGENTS.md.",
    proposals.length > 0 && `A first retro would propose:\n${textTable(["FILE", "RULE"], proposalRows)}`,
    !proposals.length &&
      reflections > 0 &&
      `A first retro would propose nothing yet; ${plural(watched, "pattern")} would be watched. "playbook-refine retro --dry-run" says more.`,
    WORKFLOW[workflow.status](workflow.path),
    instruction && instructionText(instruction),
  );
}
