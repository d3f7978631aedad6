/**
 * A playbook with spaces in the place of all that is fenced, commented out or struck through, so that each line and
 * column stays where it was. A comment that matches `keep` stays, unless it lies in such a part itself.
 */
export declare function blankedOut(text: string, keep: RegExp): string;
