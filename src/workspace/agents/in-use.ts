import { AGENT_NAMES, type AgentName } from "../../domain/agents.js";
import type { InitResult } from "../../domain/results.js";
import { LAUNCHER } from "./commands.js";

/** The files and folders that only one agent reads. `AGENTS.md` is read by all, and so names none. */
const OWN_FILES: Record<AgentName, RegExp> = {
  claude: /^(?:CLAUDE\.md$|\.claude\/)/,
  codex: /^\.codex\//,
  cursor: /^(?:\.cursorrules$|\.cursor\/)/,
  copilot: /^\.github\/(?:copilot-instructions\.md$|instructions\/|hooks\/)/,
};

export const agentsInUse = (paths: ReadonlySet<string>): InitResult["agents"] => ({
  found: AGENT_NAMES.filter((agent) => [...paths].some((path) => OWN_FILES[agent].test(path))),
  isSetUp: paths.has(LAUNCHER),
});
