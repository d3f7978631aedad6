import type { StatementKind } from "../../domain/reflection.js";
export interface Instruction {
    text: string;
    /** From 0 to 1: how safely it was made. One that the writer gave as an instruction has 1. */
    form: number;
}
/** Keeps the capital of a name or an identifier. */
export declare const uncapitalised: (text: string) => string;
/** The clause as an instruction, if it is one or can safely be turned into one. Nothing is added to its content. */
export declare function instructionIn(clause: string, kind: StatementKind): Instruction | undefined;
