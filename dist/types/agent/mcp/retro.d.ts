import type { Options } from "../../workspace/options.js";
import { type Tool } from "./tool.js";
/** The two tools of a retro in which the agent is the model. One retro is open at a time. */
export declare function retroTools(options: Options): Tool[];
