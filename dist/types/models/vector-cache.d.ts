import type { Logger } from "../domain/logger.js";
import { type Embedder } from "./embedder.js";
/**
 * Keeps vectors on disk under a hash of their text; the text itself is never stored. Each file is written once and
 * named by its checksum, so parallel runs need no lock and a damaged file is simply passed over.
 */
export declare function cachedEmbedder(embedder: Embedder, cache: string, logger: Logger): Embedder;
