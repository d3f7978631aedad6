import type { PatternType } from "../domain/pattern.js";
import { type Reflection } from "../domain/reflection.js";
import type { Settings } from "../settings/schema.js";
import { type Playbooks } from "./library.js";
export interface Target {
    file: string;
    section: string;
}
export type TargetFinder = (pattern: {
    type: PatternType;
    roles: readonly string[];
}) => Target | undefined;
export declare function targetFinder(playbooks: Playbooks, reflections: readonly Reflection[], settings: Settings): TargetFinder;
/** Whether only one role reads the file. */
export declare const isRoleFile: (path: string) => boolean;
