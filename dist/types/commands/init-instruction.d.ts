export interface WithInstruction {
    text: string;
    /** What an agent that reads only so many bytes would miss: the instruction, or lines that it read before. */
    loses?: "instruction" | "other-lines";
}
/** Adds a section at the end, or else as late as keeps all of it within `limit` bytes. */
export declare function withInstruction(before: string, instruction: string, limit: number): WithInstruction;
