import { type State } from "../../domain/amendment.js";
import { type Reflection } from "../../domain/reflection.js";
import type { Engine } from "../../patterns/engine.js";
export interface Lesson {
    text: string;
    /** A person approved it as a rule. */
    approved: boolean;
    /** For a lesson from feedback: whether a retry has borne it out. */
    status?: "APPLIED" | "PENDING";
    role: string;
    file: string;
    line?: number;
    relevance: number;
}
export interface GuideQuery {
    task?: string;
    role?: string;
    feature?: string;
    stage?: string;
}
/** The lessons, and the things that worked, that bear on a question. Among equals, the newest. */
export declare function relevantLessons(question: GuideQuery, reflections: readonly Reflection[], state: State, engine: Engine): Promise<{
    lessons: Lesson[];
    worked: Lesson[];
}>;
