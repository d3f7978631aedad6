import type { GitHub } from "./client.js";
/** After a 5xx, a time-out or a lost reply the thing may exist all the same, so look before the one repeat. */
export declare function createOnce<T>(github: GitHub, create: () => Promise<{
    data: T;
}>, find: (since: string) => Promise<T | undefined>): Promise<T>;
