import type { FileTree } from "../../../domain/files.js";
import type { Logger } from "../../../domain/logger.js";
import type { Options } from "../../options.js";
import type { Host } from "../host.js";
type Connection = NonNullable<Options["github"]>;
/**
 * Works on the tip of the default branch. The state is saved first and GitHub is then made to agree with it, so
 * whatever a run leaves undone, the next one finds and finishes.
 */
export declare function githubHost(options: Connection, checkout: FileTree, logger: Logger): Promise<Host>;
export {};
