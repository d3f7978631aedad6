import { type Amendment } from "../domain/amendment.js";
import type { Work } from "./work.js";
export interface Edit {
    file: string;
    before: string;
    /** Undefined deletes a file that we created and that is now empty. */
    after: string | undefined;
}
/** The edit that carries an amendment out. Its target comes from the state, which anyone may have edited. */
export declare function editFor(amendment: Amendment, work: Work): Edit;
/** Whether a playbook's text is as the amendment would leave it: with its rule word for word, or without the one it removes. */
export declare function isCarriedOutIn(text: string, { id, amendmentType, revertsId, proposedText }: Amendment): boolean;
/** A playbook's text with the amendment's rule in its present words. Undefined if the rule is not there. */
export declare function withPresentWords(text: string, { id, proposedText, section }: Amendment): string | undefined;
/** The edit that takes an applied rule out again, and puts back the hand-written line that it reworded. */
export declare function removalOf(amendment: Amendment, work: Work): Edit;
