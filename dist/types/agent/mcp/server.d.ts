import type { Options } from "../../workspace/options.js";
/** Serves until standard input closes. Each call opens the repository anew, and so sees it as it is then. */
export declare function serve(options: Options, version: string): void;
