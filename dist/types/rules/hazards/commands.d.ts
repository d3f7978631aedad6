import { type ReadWord } from "./clauses.js";
/** The hazard in a command or a setting that a rule asks for. */
export declare function hazardOfCommands(words: readonly ReadWord[]): string | undefined;
