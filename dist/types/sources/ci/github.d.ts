import type { FileTree } from "../../domain/files.js";
import type { Logger } from "../../domain/logger.js";
import type { GitHub } from "../../github/client.js";
import type { Settings } from "../../settings/schema.js";
import { type Source } from "../source.js";
/** The checks that keep failing on pull requests. `checkout` only saves requests: commands come from the default branch. */
export declare function failedRuns(github: GitHub, checkout: FileTree, settings: Settings, logger: Logger): Source;
