import type { Escalation } from "../../coaching/feedback/alerts.js";
import type { Logger } from "../../domain/logger.js";
import { type GitHubOptions } from "../../github/client.js";
/** Opens the feature's one escalation issue, or finds it, and gives its URL. */
export declare function ensureEscalationIssue(options: GitHubOptions, escalation: Escalation, logger: Logger): Promise<string>;
