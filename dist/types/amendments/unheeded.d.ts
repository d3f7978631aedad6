import type { Evidence } from "../domain/pattern.js";
import type { Reflection } from "../domain/reflection.js";
import type { WrittenRule } from "../playbooks/rules.js";
import type { Candidate } from "./candidates.js";
/** A rule that is written down, and that pull requests break all the same. */
export interface UnheededRule {
    text: string;
    /** Undefined if it is in no playbook of ours: it may be in a review bot's own settings. */
    place?: Pick<WrittenRule, "file" | "line">;
    /** If it recurs, by which a person can propose it. */
    patternId?: string;
    /** Oldest first, one for each pull request. */
    evidence: Evidence[];
}
/** The rules that remarks cite, and those that cover a lesson from reviews or CI, the most often broken first. */
export declare function unheededRules(reflections: readonly Reflection[], candidates: readonly Candidate[], rules: readonly WrittenRule[]): UnheededRule[];
