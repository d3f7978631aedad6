import { type Amendment } from "../domain/amendment.js";
/** The wordings that a reviewer may take instead. A pasted one counts as the reviewer's own, so it is checked here. */
export declare function otherWordings(amendment: Amendment): string[];
