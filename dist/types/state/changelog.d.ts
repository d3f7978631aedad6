import { type State } from "../domain/amendment.js";
/** A line for each rule that came into a playbook, left it or moved to another between two states. */
export declare function changelogLines(before: State, after: State, now: Date): string[];
/**
 * A line that is there already is not added again: a killed run may have got this far. Of a rule only the last line
 * counts, since it can be removed, restored and removed once more.
 */
export declare function withChangelogLines(text: string, lines: readonly string[]): string;
