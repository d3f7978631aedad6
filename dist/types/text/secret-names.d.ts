/**
 * What a name says of its value. A `password` is made up by a person, and may be any word. A `key` is issued by a
 * machine. A `related` name, such as `secret_name` or `cookie`, usually holds something harmless.
 */
export type NameKind = "password" | "key" | "related";
/** Every name of a kind has one of these in it, and most words have none. */
export declare const NAME_HINT: RegExp;
/** The words of `DB_PASS`, `x-api-key`, `AccountKey` or "API key", in lower case. */
export declare const wordsOfName: (name: string) => string[];
/** `before` is the word in front of the name, which tells "API key" from "sort key". */
export declare function kindOfName(name: string, before?: string): NameKind | undefined;
/** The kind of a short label, such as a table's heading. It is named by its last word. */
export declare function kindOfLabel(label: string): NameKind | undefined;
