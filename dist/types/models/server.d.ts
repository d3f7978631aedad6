import type { OpenAI } from "openai";
export declare const OPENAI_URL = "https://api.openai.com/v1";
/** An OpenAI-compatible server. */
export interface Server {
    baseUrl: string;
    apiKey?: string;
    timeoutSeconds: number;
}
export declare function clientFor({ baseUrl, apiKey }: Server): Promise<OpenAI>;
/** The SDK's own time-out ends with the headers, so it would wait forever for a stalled body. */
export declare const deadlineFor: ({ timeoutSeconds }: Server) => AbortSignal;
/** A key may have any shape, so `redact` need not know it. Short ones are placeholders, such as "ollama". */
export declare const withoutKey: (text: string, { apiKey }: Server) => string;
/** What a server said, fit for a warning. */
export declare const quotable: (text: string, server: Server) => string;
