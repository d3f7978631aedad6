import type { Logger } from "../domain/logger.js";
import { type Environment } from "../settings/environment.js";
import type { Settings } from "../settings/schema.js";
export interface ModelSource {
    name: string;
    identity: string;
    isDefault: boolean;
    load(): Promise<{
        graph: Buffer;
        tokenizer: Buffer;
    }>;
}
/** Where the model's two files come from. Neither is used unless its SHA-256 is the expected one. */
export declare function modelSource({ model, folder: named, sha256 }: Settings["embeddings"], dir: string, env: Environment, logger: Logger): ModelSource;
