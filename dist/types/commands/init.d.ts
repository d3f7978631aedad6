import type { InitResult } from "../render/init.js";
import type { Options } from "./options.js";
/** Says what is here and what a first retro would propose, and writes the workflow. It overwrites nothing. */
export declare function init(options?: Options & {
    addInstruction?: boolean;
}): Promise<InitResult>;
