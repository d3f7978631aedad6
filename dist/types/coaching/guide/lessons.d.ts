import type { State } from "../../domain/amendment.js";
import type { Reflection } from "../../domain/reflection.js";
import type { Engine } from "../../patterns/engine.js";
import type { WrittenRule } from "../../playbooks/rules.js";
import { type GuideQuery } from "./asked.js";
export type { GuideQuery };
export interface Lesson {
    text: string;
    /** A person approved it as a rule, or it stands in a playbook. */
    approved: boolean;
    /** For a lesson from feedback: whether a retry has borne it out. */
    status?: "APPLIED" | "PENDING";
    role: string;
    file: string;
    line?: number;
    /** From 0 to 1. */
    relevance: number;
}
/** The rules and lessons, and the things that worked, that bear on a question. Among equals, the newest. */
export declare function relevantLessons(question: GuideQuery, reflections: readonly Reflection[], state: State, engine: Engine, written?: readonly WrittenRule[]): Promise<{
    lessons: Lesson[];
    worked: Lesson[];
}>;
