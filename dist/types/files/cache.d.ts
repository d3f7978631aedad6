import { type Environment } from "../settings/environment.js";
export declare function cacheFolder(env: Environment): string;
/** Writes a file of the cache atomically. A cache that cannot be written only costs time. */
export declare function keep(file: string, content: Buffer): Promise<boolean>;
