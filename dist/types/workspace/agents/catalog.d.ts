import type { AgentName } from "../../domain/agents.js";
import type { AgentFile } from "../../domain/results.js";
/** A file that an agent reads, and how we get into it. */
export interface Registration extends Pick<AgentFile, "path" | "purpose"> {
    /** The text with our part in it, and that part. Undefined if it is there. */
    edit: (before: string | undefined) => {
        text: string;
        added: string;
        replaces?: boolean;
    } | undefined;
}
export declare const registrationsFor: (agents: readonly AgentName[]) => Registration[];
