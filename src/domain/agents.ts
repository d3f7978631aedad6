import { InputError } from "./errors.js";

export const AGENT_NAMES = ["claude", "codex", "cursor", "copilot"] as const;
export type AgentName = (typeof AGENT_NAMES)[number];

/** Takes "Claude Code" and "github-copilot" too. */
export function agentNamed(name: string): AgentName {
  const short = name.toLowerCase().replace(/^\s*(?:github|openai)\W?|\W(?:code|cli)\s*$|\s/g, "");
  const agent = AGENT_NAMES.find((each) => each === short);
  if (agent) return agent;
  throw new InputError(
    `The agent "${name}" is unknown. Give one of ${AGENT_NAMES.join(", ")}. Any other can run "playbook-refine mcp" as a server on stdio.`,
  );
}
