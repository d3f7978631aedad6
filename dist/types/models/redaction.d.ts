export type Secrets = readonly (string | undefined)[];
/** Short keys are placeholders, such as "ollama". */
export declare const isSecret: (key: string | undefined) => key is string;
/** A key may have any shape, so `redact` need not know it. */
export declare const withoutSecrets: (text: string, secrets: Secrets) => string;
export declare const redactText: (text: string, secrets: Secrets) => string;
export declare const redactValue: (value: unknown, secrets: Secrets) => unknown;
/** What a server or a program said, fit for a warning. */
export declare const quotable: (text: string, secrets: Secrets) => string;
