import type { Options } from "../workspace/options.js";
/** Moves to the folder that the agent works in, from which the root is found as for a person there. `-C` goes over it. */
export declare function standIn(folder: string | undefined, { dir }: Options): void;
