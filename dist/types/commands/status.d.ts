import { type Status } from "../effects/status.js";
import type { Options } from "../workspace/options.js";
/** The stats, the metrics, and a verdict for each rule in force. It writes nothing. */
export declare function amendmentStatus(options?: Options): Promise<Status>;
