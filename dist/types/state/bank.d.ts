import { type State } from "../domain/amendment.js";
/** Agents load the bank on every run, so the section stays short however long the history is. */
export declare function bankSection(state: State, metrics?: readonly string[]): string[];
/** Puts `section` in the place of the old one, or at the end. Every other byte stays. */
export declare function withBankSection(text: string, section: readonly string[]): string;
/** The entries of a "Playbook Evolution" section that people kept before us, which ours is about to replace. */
export declare function handKeptLines(text: string): string[];
