import type { State } from "../domain/amendment.js";
import { type Logger } from "../domain/logger.js";
import { type Layout } from "../domain/paths.js";
import { type Worktree } from "../git/worktree.js";
import type { Host, Snapshot } from "../hosts/host.js";
import type { Settings } from "../settings/schema.js";
import { type Logs } from "./evidence.js";
import type { Options } from "./options.js";
import { type Root } from "./root.js";
export interface Loaded extends Snapshot {
    layout: Layout;
    state: State;
    settings: Settings;
}
/** One command's access to a repository. */
export interface Session extends Root {
    options: Options;
    now: Date;
    logger: Logger & {
        warnings: string[];
    };
    host: Host;
    /** The state and the settings, read anew at each call. */
    load(): Promise<Loaded>;
    /** The settings alone, for commands that work even if the state is damaged. */
    settings(): Promise<Settings>;
    /** Read once. */
    logs(settings: Settings): Promise<Logs>;
    worktree: Worktree;
}
/** Runs a command. Whatever GitHub refuses comes out as an error that names the fix. */
export declare function inSession<T>(options: Options, command: (session: Session) => Promise<T>): Promise<T>;
