/** How long to wait before sending a failed request again, or undefined to give up. */
export declare function retryDelay(error: unknown, request: {
    method: string;
    url: string;
}, attempt: number, now: number, unitMs?: number): number | undefined;
