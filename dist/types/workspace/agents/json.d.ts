export interface JsonAddition {
    /** The keys that lead to it. A value that is there is kept. */
    at: string[];
    value: unknown;
    /** If given, `value` is an item for the list there, unless this finds it among the items. */
    isInList?: (item: unknown) => boolean;
}
/**
 * JSON, which may have comments, with what it lacks. It only ever inserts: jsonc-parser's own edits reformat the lines
 * around them, and move a comment from one value to the next.
 */
export declare function withJson(path: string, before: string | undefined, additions: readonly JsonAddition[]): {
    text: string;
    added: string;
} | undefined;
