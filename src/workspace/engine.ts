import { cacheFolder } from "../files/cache.js";
import type { Embedder } from "../models/embedder.js";
import { localEmbedder } from "../models/local-embedder.js";
import { cachedEmbedder } from "../models/vector-cache.js";
import { modelSource } from "../models/weights.js";
import type { Engine } from "../patterns/engine.js";
import { lexicalEngine } from "../patterns/lexical.js";
import { semanticEngine, withFallback } from "../patterns/semantic.js";
import type { Settings } from "../settings/schema.js";
import { engineFrom } from "./environment.js";
import type { Session } from "./session.js";

/** The engine that needs no chat model. With `remote`, vectors come from there instead of the local model. */
export function openEngine({ dir, logger }: Session, settings: Settings, remote?: Embedder): Engine {
  if ((engineFrom(process.env) ?? settings.engine) === "lexical" && !remote) return lexicalEngine;
  const source = modelSource(settings.embeddings, dir, process.env, logger);
  const embedder = cachedEmbedder(remote ?? localEmbedder(source), cacheFolder(process.env), logger);
  const fix = remote
    ? "Check embeddings.remoteModel and its server."
    : 'Name a folder with the model under embeddings.folder, or set "engine: lexical".';
  return withFallback(semanticEngine(embedder, !remote && source.isDefault), lexicalEngine, logger, fix);
}
