import type { Logger } from "../domain/logger.js";
import type { Usage } from "../domain/usage.js";
import { type Prompt } from "./completion.js";
import { type Server } from "./server.js";
export interface Question<T> extends Prompt {
    /** Throws if the answer is invalid. The message ends a warning, as in "it names no rule". */
    parse: (answer: string) => T;
    /** How often to ask again after an invalid answer. Default: never. */
    retries?: number;
    /** The share of the run's calls to leave for later questions. */
    reserve?: number;
}
/** A chat model, for one run. */
export interface Chat {
    readonly name: string;
    readonly usage: Readonly<Usage>;
    /** Never throws: a failure costs a warning, and gives undefined. */
    ask<T>(question: Question<T>): Promise<T | undefined>;
}
export interface ChatOptions {
    server: Server;
    model: string;
    maxCalls: number;
    logger: Logger;
}
export declare function openChat({ server, model, maxCalls, logger }: ChatOptions): Chat;
