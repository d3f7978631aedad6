import { type Stats } from "../domain/amendment.js";
import type { Options } from "./options.js";
export interface StatusResult {
    stats: Stats;
}
export declare function amendmentStatus(options?: Options): Promise<StatusResult>;
