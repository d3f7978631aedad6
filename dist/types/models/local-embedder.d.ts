import type { Embedder } from "./embedder.js";
import type { ModelSource } from "./weights.js";
/** The model loads only when a text is not in the cache, so a warm run never pays for it. */
export declare function localEmbedder(source: ModelSource): Embedder;
