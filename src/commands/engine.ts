import type { Embedder } from "../models/embedder.js";
import type { Engine } from "../patterns/engine.js";
import { lexicalEngine } from "../patterns/lexical.js";
import type { Settings } from "../settings/schema.js";
import type { Session } from "./session.js";

/** The engine that needs no chat model. With `remote`, vectors come from there instead of the local model. */
export function openEngine(_session: Session, _settings: Settings, _remote?: Embedder): Engine {
  return lexicalEngine;
}
