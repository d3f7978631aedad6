import type { getOctokit } from "@actions/github";
import type { Logger } from "../domain/logger.js";
export interface GitHubOptions {
    /** OWNER/NAME. */
    repository: string;
    token: string;
    apiUrl?: string;
    /** The pause between writes, and the unit of the backoff. GitHub asks for a second. */
    writeGapMs?: number;
    timeoutMs?: number;
}
export interface GitHub {
    api: ReturnType<typeof getOctokit>;
    repo: {
        owner: string;
        repo: string;
    };
    /** Gives lists a moment to show the last write. */
    settle(): Promise<void>;
}
export declare function connect(options: GitHubOptions, logger: Logger): Promise<GitHub>;
