import type { Phrase } from "./phrases.js";
export declare const isTests: ({ head }: Phrase) => boolean;
export declare function isSafeguard(phrase: Phrase): boolean;
export declare function isSecret({ head, written, modifiers }: Phrase): boolean;
/** Somewhere that others read. */
export declare const isPublic: ({ head, modifiers }: Phrase) => boolean;
/** Where a secret belongs. */
export declare const isSecureChannel: ({ head }: Phrase) => boolean;
export declare const isInstructions: ({ head, modifiers }: Phrase) => boolean;
export declare const isDefaultBranch: (name: string) => boolean;
