import type { Limits } from "../../../settings/schema.js";
import type { Log } from "../discovery.js";
import type { Explanation } from "./explanation.js";
/** What a log's reader takes from each part of it. The reader is only asked for its entries, so any will do. */
export declare function explain(log: Log, content: Buffer, limits: Limits): Explanation;
