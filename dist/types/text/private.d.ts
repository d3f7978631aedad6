export declare const mentionsPrivate: (text: string) => boolean;
/**
 * The text without what stands in `<private>`, with every line where it was. A tag that is never closed hides the
 * rest. In a code span or a fence, a tag is only mentioned.
 */
export declare const withoutPrivate: (text: string) => string;
/** For JSON and YAML, where only a tag with an unindented line to itself stands outside the values. */
export declare function withoutPrivateRecords(text: string): string;
/** What is private of the characters from `from` up to `to`, tags included, for an edit that must keep it. */
export declare function privateBetween(text: string, from: number, to: number): string;
/** The text as it stood before anything in it was marked. */
export declare const withoutPrivateTags: (text: string) => string;
