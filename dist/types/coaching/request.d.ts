import type { Outcome } from "../domain/reflection.js";
/** The flags of `reflect`, or the Action's inputs of the same names. */
export interface ReflectRequest {
    role?: string;
    outcome?: Outcome;
    worked?: string;
    improve?: string;
    lesson?: string;
    cycle?: number;
    feedback?: string;
    passed?: boolean;
    feature?: string;
    stage?: string;
    iteration?: number;
    db?: string;
    task?: string;
}
export declare const BLOCKED = "The feedback is blocking, and failOnBlocking is set. It was stored; retry with the guidance.";
/** Tells which of the three kinds of reflection is meant, and refuses a mix, of which a part would be dropped. */
export declare function reflectKind(request: ReflectRequest): {
    readonly kind: "task";
    readonly task: string;
    readonly role?: string;
    readonly outcome?: Outcome;
    readonly worked?: string;
    readonly improve?: string;
    readonly lesson?: string;
    readonly cycle?: number;
    readonly feedback?: string;
    readonly passed?: boolean;
    readonly feature?: string;
    readonly stage?: string;
    readonly iteration?: number;
    readonly db?: string;
} | {
    readonly kind: "feedback";
    readonly feedback: string;
    readonly role?: string;
    readonly outcome?: Outcome;
    readonly worked?: string;
    readonly improve?: string;
    readonly lesson?: string;
    readonly cycle?: number;
    readonly passed?: boolean;
    readonly feature?: string;
    readonly stage?: string;
    readonly iteration?: number;
    readonly db?: string;
    readonly task?: string;
} | {
    readonly kind: "note";
    readonly role: string;
    readonly outcome?: Outcome;
    readonly worked?: string;
    readonly improve?: string;
    readonly lesson?: string;
    readonly cycle?: number;
    readonly feedback?: string;
    readonly passed?: boolean;
    readonly feature?: string;
    readonly stage?: string;
    readonly iteration?: number;
    readonly db?: string;
    readonly task?: string;
};
