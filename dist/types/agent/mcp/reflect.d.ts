import type { Options } from "../../workspace/options.js";
import { type Tool } from "./tool.js";
export declare const reflectTool: (options: Options) => Tool;
