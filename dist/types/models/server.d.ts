import type { OpenAI } from "openai";
import { type Tried } from "./failures.js";
export declare const OPENAI_URL = "https://api.openai.com/v1";
/** An OpenAI-compatible server. */
export interface Server {
    baseUrl: string;
    apiKey?: string;
    timeoutSeconds: number;
}
/** Sends one request. */
export declare function request<T>(server: Server, send: (client: OpenAI, signal: AbortSignal) => Promise<T>): Promise<Tried<T>>;
