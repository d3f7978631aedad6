export interface Failure {
    /**
     * `passing` is worth a retry. `adapted` is too, at once, since the transport will ask in another way. `too-long`
     * calls for a shorter prompt. `lasting` would meet every later call. `single` is any other.
     */
    kind: "passing" | "adapted" | "too-long" | "lasting" | "timed-out" | "single";
    reason: string;
    status?: number;
    retryAfterMs?: number;
    /** With `too-long`: the model's context window, if the failure shows it. */
    contextTokens?: number;
}
export type Tried<T> = {
    value: T;
    failure?: undefined;
} | {
    failure: Failure;
};
export declare const timedOut: (seconds: number) => Failure;
/** Timers overflow beyond 31 bits, and then fire at once. */
export declare const timerMs: (seconds: number) => number;
/** Tries, and again after a failure that is worth it, while `mayRetry` allows. */
export declare function withRetries<R extends {
    failure?: Failure;
}>(tryOnce: () => Promise<R>, mayRetry?: () => boolean): Promise<R>;
