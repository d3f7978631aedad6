import type { Reader } from "../format.js";
/** The same shapes as JSON, in one or several documents. */
export declare const readYaml: Reader;
