import type { FileTree } from "../../domain/files.js";
import type { Logger } from "../../domain/logger.js";
import { type GitHubOptions } from "../../github/client.js";
import type { Host } from "../host.js";
import type { Trigger } from "./remote.js";
type Connection = GitHubOptions & {
    trigger?: Trigger;
};
/**
 * Works on the tip of the default branch. The state is saved first and GitHub is then made to agree with it, so
 * whatever a run leaves undone, the next one finds and finishes.
 */
export declare function githubHost(options: Connection, checkout: FileTree, logger: Logger): Promise<Host>;
export {};
