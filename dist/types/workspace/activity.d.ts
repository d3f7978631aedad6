import { type GitHubOptions } from "../github/client.js";
import type { Settings } from "../settings/schema.js";
import type { Logs } from "./evidence.js";
import type { Session } from "./session.js";
/**
 * The logs with what happened on pull requests, read once. Only commands that look for patterns or give verdicts call
 * this: it takes many requests, and no word of a review may reach `guide`.
 */
export declare function readAllSources(session: Session, settings: Settings, github?: (GitHubOptions & {
    trigger?: import("../hosts/github/remote.js").Trigger;
}) | undefined): Promise<Logs>;
/** The logs still give the cycles and their rules' verdicts when nothing new is learned from them. */
export declare const learnable: (logs: Logs, { learnFrom }: Settings) => Logs;
