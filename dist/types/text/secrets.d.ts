export declare const REDACTED = "[redacted]";
export declare const removeSecrets: (text: string) => string;
/**
 * For a document that is about to be taken apart, where a secret would be parted from its name: in a table, or in the
 * paragraph below a label. Every line stays where it is.
 */
export declare function withoutSecretCells(text: string): string;
