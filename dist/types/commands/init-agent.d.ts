import type { AgentSetup } from "../domain/results.js";
import type { Session } from "../workspace/session.js";
/** Registers the MCP server, the hook and the skill with coding agents. If one file cannot take them, none changes. */
export declare function setUpAgents(session: Session, names: readonly string[]): Promise<AgentSetup>;
