import type { Logger } from "../domain/logger.js";
import type { Settings } from "../settings/schema.js";
type Environment = Readonly<Record<string, string | undefined>>;
export interface ModelSource {
    name: string;
    identity: string;
    isDefault: boolean;
    load(): Promise<{
        graph: Buffer;
        tokenizer: Buffer;
    }>;
}
export declare function cacheFolder(env: Environment): string;
/** Where the model's two files come from. Neither is used unless its SHA-256 is the expected one. */
export declare function modelSource({ model, folder: named, sha256 }: Settings["embeddings"], dir: string, env: Environment, logger: Logger): ModelSource;
/** Writes a file of the cache atomically. A cache that cannot be written only costs time. */
export declare function keep(file: string, content: Buffer): Promise<boolean>;
export {};
