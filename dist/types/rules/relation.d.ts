import { type Similarity } from "./similarity.js";
/** One sense of "the same rule", for playbooks, earlier amendments and guidance alike. */
export declare function relationOf(a: string, b: string, similarity: Similarity): "same" | "opposite" | undefined;
/** "Run the linter before pushing" and "Run the tests before pushing": one frame, and two rules. */
export declare function swapsObject(a: string, b: string, tokens?: (text: string) => string[]): boolean;
/** Whether two statements of a log must stay apart, however alike they are. */
export declare function clashFinder(): (a: string, b: string) => boolean;
/**
 * The opposite advice in nearly the same words. A log describes mistakes as often as it gives advice, so within one,
 * anything looser would split a lesson from the story of how it was learned.
 */
export declare function reverses(a: string, b: string, tokens?: (text: string) => string[]): boolean;
/**
 * For rules from failed runs, which are all alike but for their command and its folder. Another text is on the same
 * subject only if it names that command, and then it is enough that it says when to run it.
 */
export declare function relationToCheck(rule: string, other: string, similarity: Similarity): "same" | "opposite" | undefined;
