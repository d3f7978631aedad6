import type { Pattern, PatternType } from "../domain/pattern.js";
import { type Reflection } from "../domain/reflection.js";
import type { Settings } from "../settings/schema.js";
import { type Playbooks } from "./library.js";
export interface Target {
    file: string;
    section: string;
    /** The files and packages that the lesson is known to be about. */
    sites?: string[];
}
/** Without evidence and a wording, the rule goes under our own heading and into no package. */
type Lesson = {
    type: PatternType;
    roles: readonly string[];
} & Partial<Pick<Pattern, "evidence" | "proposedAmendment">>;
export type TargetFinder = (lesson: Lesson) => Target | undefined;
export declare function targetFinder(playbooks: Playbooks, reflections: readonly Reflection[], settings: Settings): TargetFinder;
export {};
