import type { Settings } from "../settings/schema.js";
/** Tells whether a pull request is learned from. Our own never are. */
export declare function pullFilter({ authors, branches, }: Settings["pullRequests"]): (author: string, branch: string) => boolean;
