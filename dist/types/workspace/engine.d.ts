import type { Embedder } from "../models/embedder.js";
import type { Engine } from "../patterns/engine.js";
import type { Settings } from "../settings/schema.js";
import type { Session } from "./session.js";
/** The engine that needs no chat model. With `remote`, vectors come from there instead of the local model. */
export declare function openEngine({ dir, logger }: Session, settings: Settings, remote?: Embedder): Engine;
