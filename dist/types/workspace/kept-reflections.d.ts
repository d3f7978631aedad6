import type { Reflection } from "../domain/reflection.js";
import type { Settings } from "../settings/schema.js";
import type { Session } from "./session.js";
/**
 * The logs' reflections as the last call left them, unless a log, the commit or the settings have changed since. It is
 * for the hook, which runs at every prompt. With `deferHistory`, many unread commits are left to that, and the files
 * alone answer.
 */
export declare function keptReflections(session: Session, settings: Settings, deferHistory?: () => Promise<void>): Promise<Reflection[]>;
