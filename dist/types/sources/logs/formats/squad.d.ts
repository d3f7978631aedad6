import type { Reader } from "../format.js";
/** An agent's history is mostly a work report. A heading is one entry, and so is a bullet straight under "Learnings". */
export declare const readSquad: Reader;
