import type { FileChange } from "../../domain/files.js";
import type { AgentSetup } from "../../domain/results.js";
/**
 * What puts this program where the launcher finds it. It may be running from npx's cache, which is emptied at any
 * time, and a path to anywhere else would hold on this machine alone.
 */
export declare function programCopy(dir: string): Promise<{
    program: AgentSetup["program"];
    changes: FileChange[];
}>;
