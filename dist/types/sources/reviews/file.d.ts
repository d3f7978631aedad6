import type { Logger } from "../../domain/logger.js";
import type { Worktree } from "../../git/worktree.js";
import type { Settings } from "../../settings/schema.js";
import type { Source } from "../source.js";
/** The review comments in the files that the settings name with `format: github-reviews`. */
export declare function reviewFiles(worktree: Worktree, settings: Settings, logger: Logger): Source;
