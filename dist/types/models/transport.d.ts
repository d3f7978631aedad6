import type { Failure } from "./failures.js";
import type { Prompt } from "./prompt.js";
export interface Completion {
    /** The answer, or why the model gave none that can be used. */
    answer: string | {
        flaw: string;
    };
    failure?: undefined;
}
export type Reply = (Completion | {
    failure: Failure;
}) & {
    tokens?: {
        input: number;
        output: number;
    };
};
/** A way to reach a model. The cap on calls, retries, the cache and redaction are not its concern. */
export interface Transport {
    /** Shown in warnings and results. */
    name: string;
    /** Differs whenever the model may. Cached answers are kept under it. */
    identity: string;
    /** Its keys and tokens, which are taken out of prompts, answers and warnings. */
    secrets: readonly (string | undefined)[];
    /** Makes one call. */
    complete(prompt: Prompt): Promise<Reply>;
}
