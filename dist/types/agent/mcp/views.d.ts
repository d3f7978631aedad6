import { type Options } from "../../workspace/options.js";
import { type Tool } from "./tool.js";
/** The tools that write nothing and cost nothing: none asks a chat model. */
export declare function readingTools(given: Options): Tool[];
