import type { Logger } from "../domain/logger.js";
import type { Usage } from "../domain/usage.js";
import { type Failure } from "./failures.js";
import type { Prompt } from "./prompt.js";
import type { Reply, Transport } from "./transport.js";
/** The calls of one run: their count, their cap, and when to give up on the model. */
export interface Calls {
    usage: Usage;
    /** Undefined if no call may be made. */
    make(prompt: Prompt): Promise<Reply> | undefined;
    /** Warns of a question that failed, and stops the model if more would. */
    failed(failure: Failure): void;
}
export declare function countCalls(transport: Transport, maxCalls: number, logger: Logger): Calls;
