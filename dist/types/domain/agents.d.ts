export declare const AGENT_NAMES: readonly ["claude", "codex", "cursor", "copilot"];
export type AgentName = (typeof AGENT_NAMES)[number];
/** Takes "Claude Code" and "github-copilot" too. */
export declare function agentNamed(name: string): AgentName;
