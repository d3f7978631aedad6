export declare const REDACTED = "[redacted]";
export declare function removeSecrets(text: string): string;
