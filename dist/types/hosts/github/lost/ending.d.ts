import type { Ending } from "../../../amendments/restore.js";
import type { Settings } from "../../../settings/schema.js";
import type { Discussion } from "../discussion.js";
import type { Remote } from "../remote.js";
/** How a proposal ended: our last notice there gives the status, and the commands that we answered give who and why. */
export declare function endingOf(remote: Remote, settings: Settings, discussion: Discussion): Promise<Ending | undefined>;
