import type { Logger } from "../domain/logger.js";
import type { Usage } from "../domain/usage.js";
import { type Memory } from "./memory.js";
import type { Transport } from "./transport.js";
export interface Question<T> {
    /** Ours alone. Nothing from a log or a playbook goes here. */
    instructions: string;
    /** Any JSON value. It is redacted and fenced in. */
    data: unknown;
    /** A JSON Schema for the answer. Models may ignore it. */
    schema?: Record<string, unknown>;
    /** Any JSON value. If given, it stands for `data` in the key of the cache. */
    cacheKey?: unknown;
    /** Throws if the answer is invalid. The message ends a warning, as in "it names no rule". */
    parse: (answer: string) => T;
    /** How often to ask again after an invalid answer. Default: never. */
    retries?: number;
}
/** A chat model, for one run. */
export interface Chat {
    readonly name: string;
    readonly usage: Readonly<Usage>;
    /** How many characters of `data`, as JSON, a question may have. It shrinks when one proves too long. */
    readonly room: number;
    /**
     * Never throws: a failure costs a warning, and gives undefined. A question that was too long gives undefined with
     * no warning if `room` could shrink, so that the caller can ask again in parts.
     */
    ask<T>(question: Question<T>): Promise<T | undefined>;
}
export interface ChatOptions {
    transport: Transport;
    maxCalls: number;
    contextTokens?: number;
    /** Keeps answers, and a room that shrank, for later runs. */
    memory?: Memory;
    logger: Logger;
}
export declare function openChat({ transport, maxCalls, contextTokens, memory, logger }: ChatOptions): Chat;
