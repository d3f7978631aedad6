import { type Server } from "./server.js";
export interface Failure {
    /** `passing` is worth a retry; `lasting` would meet every later call too; `single` is neither. */
    kind: "passing" | "single" | "lasting";
    reason: string;
    status?: number;
    retryAfterMs?: number;
}
export type Attempt<T> = {
    value: T;
    failure?: undefined;
} | {
    failure: Failure;
};
/** Sends a request, and again after a passing failure while `mayRetry` allows. A time-out is not retried. */
export declare function attempt<T>(server: Server, send: (signal: AbortSignal) => Promise<T>, mayRetry?: () => boolean): Promise<Attempt<T>>;
