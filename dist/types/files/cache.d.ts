import { type Environment } from "../settings/environment.js";
export declare function cacheFolder(env: Environment): string;
/** Writes a file of the cache atomically. A cache that cannot be written only costs time. */
export declare function keep(file: string, content: Buffer): Promise<boolean>;
/** A file of the cache, which is empty if it cannot be read. */
export declare const readKept: (file: string) => Promise<Buffer>;
/** As `keep`, in a folder that only its owner may read, from which what is older than `lifeMs` then goes. */
export declare function keepPrivately(file: string, content: Buffer, lifeMs: number): Promise<void>;
/**
 * Makes an empty file, and says whether it was there, rightly even among processes that run at once. A new folder of
 * marks takes the place of those beside it that are older than `lifeMs`.
 */
export declare function leaveMark(file: string, lifeMs: number): Promise<"made" | "exists" | "unwritable">;
