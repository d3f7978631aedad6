import type { Logger } from "../domain/logger.js";
import type { GitHubOptions } from "../github/client.js";
import type { SettingsInput } from "../settings/schema.js";
/** The issue or PR whose event started the run. */
export interface Trigger {
    number: number;
    commentId?: number;
    /** Its body at the moment of the comment. */
    body?: string;
}
/** What every command takes. */
export interface Options {
    /** The repository's root. Default: the current folder. */
    dir?: string;
    /** A settings file to use instead of `.github/playbook-refine.yml`. */
    config?: string;
    /** Settings that go over those in files. */
    settings?: SettingsInput;
    /** Work on this repository through GitHub's API. Logs are still read from `dir`. */
    github?: GitHubOptions & {
        trigger?: Trigger;
    };
    /** Decide, but write nothing. */
    dryRun?: boolean;
    logger?: Logger;
    now?: Date;
}
