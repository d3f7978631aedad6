import { type State } from "../domain/amendment.js";
/** A line for each rule that came into or left a playbook between two states. */
export declare function changelogLines(before: State, after: State, now: Date): string[];
/** Lines that are there already are not added again: a killed run may have got this far. */
export declare function withChangelogLines(text: string, lines: readonly string[]): string;
