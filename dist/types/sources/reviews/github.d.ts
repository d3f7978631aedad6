import type { Logger } from "../../domain/logger.js";
import type { GitHub } from "../../github/client.js";
import type { Settings } from "../../settings/schema.js";
import { type Source } from "../source.js";
/** What reviewers asked for on the repository's newest pull requests. */
export declare function reviewsOnGitHub(github: GitHub, settings: Settings, logger: Logger): Source;
