import type { AgentSetup } from "../domain/results.js";
export declare function agentSetupText(setup: AgentSetup): string;
