import type { Candidate } from "./candidates.js";
export declare const LONGEST_RULE = 300;
/** Whether a text has a word that two entries share. One entry alone cannot set the subject. */
export declare function isOnSubject(text: string, { pattern }: Candidate): boolean;
/** A model's wording as it may enter a playbook, in place of `old` if that is given. Throws if it may not. */
export declare function acceptedRule(wording: string, candidate: Candidate, old?: string): string;
