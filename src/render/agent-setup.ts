import type { AgentName } from "../domain/agents.js";
import type { AgentFile, AgentSetup } from "../domain/results.js";
import { paragraphs } from "./tables.js";

const PURPOSES: Record<AgentFile["purpose"], string> = {
  mcp: "the MCP server",
  hooks: "the hook",
  skill: "the skill for a retro",
  launcher: "the launcher",
};

const NEXT: Record<AgentName, string> = {
  claude: "Claude Code: start it anew, and approve the server playbook-refine when it asks.",
  codex: "Codex: start it anew, trust this folder, and trust each of the hooks under /hooks.",
  cursor: "Cursor: turn on the server playbook-refine in its MCP settings.",
  copilot: "Copilot CLI: start it anew, and trust this folder.",
};

function changeText({ path, purpose, status, added = "" }: AgentFile, dryRun: boolean): string {
  const what = PURPOSES[purpose];
  if (status === "exists") return `${path} has ${what} already, and was left as it is.`;
  const done = {
    created: `${dryRun ? "Would write" : "Wrote"} ${path}, with ${what}`,
    extended: `${dryRun ? "Would add" : "Added"} ${what} to ${path}`,
    updated: `${dryRun ? "Would update" : "Updated"} ${what} in ${path}`,
  }[status];
  // These are long, and nothing in them is a setting.
  if (purpose === "launcher" || purpose === "skill") return `${done}.`;
  return `${done}:\n${added.trimEnd().replace(/^(?=.)/gm, "  ")}`;
}

function fileText(file: AgentFile, dryRun: boolean): string {
  const { path, status, edited } = file;
  const kept = edited.map(
    (name) =>
      `${name === path ? path : `${name} in ${path}`} was edited, and is left as it is. To get ours, delete it and run this again.`,
  );
  return (status === "exists" && kept.length ? kept : [changeText(file, dryRun), ...kept]).join("\n");
}

function programText({ program: { path, status }, dryRun }: AgentSetup): string {
  if (status === "dependency") return `The launcher starts the project's own ${path}, with no network.`;
  if (status === "exists") return `The copy of playbook-refine in ${path} is up to date.`;
  return `${dryRun ? "Would copy" : "Copied"} playbook-refine to ${path}, so that it starts with no network. Git ignores the copy: run this command once in each clone, and again to update it.`;
}

export function agentSetupText(setup: AgentSetup): string {
  const { agents, files, dryRun } = setup;
  const hasChanged = !dryRun && files.some(({ status }) => status !== "exists");
  return paragraphs(
    ...files.map((file) => fileText(file, dryRun)),
    programText(setup),
    hasChanged && ["Commit these files. Then:", ...agents.map((agent) => `  ${NEXT[agent]}`)].join("\n"),
  );
}
