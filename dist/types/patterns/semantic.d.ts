import type { Logger } from "../domain/logger.js";
import { type Embedder } from "../models/embedder.js";
import type { Engine } from "./engine.js";
/**
 * Compares by meaning and by words. With `englishOnly`, text in other scripts goes by its words alone: to such a
 * model, all of it looks the same.
 */
export declare function semanticEngine(embedder: Embedder, englishOnly: boolean): Engine;
/** A model that cannot be had costs quality and a warning, never the run. After one failure it is not asked again. */
export declare function withFallback(preferred: Engine, fallback: Engine, logger: Logger, fix: string): Engine;
