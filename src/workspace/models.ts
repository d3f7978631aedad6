import { join, resolve } from "node:path";
import { InputError } from "../domain/errors.js";
import { type Chat, openChat } from "../models/chat.js";
import { commandTransport } from "../models/command.js";
import { copilotTransport } from "../models/copilot.js";
import type { Embedder } from "../models/embedder.js";
import { localEmbedder } from "../models/local-embedder.js";
import { memoryIn } from "../models/memory.js";
import { openaiTransport } from "../models/openai.js";
import { remoteEmbedder } from "../models/remote-embedder.js";
import { OPENAI_URL, type Server } from "../models/server.js";
import type { Transport } from "../models/transport.js";
import { cachedEmbedder } from "../models/vector-cache.js";
import { modelSource } from "../models/weights.js";
import type { Engine } from "../patterns/engine.js";
import { lexicalEngine } from "../patterns/lexical.js";
import { semanticEngine, withFallback } from "../patterns/semantic.js";
import { engineFrom } from "./environment.js";
import type { LogAccess } from "./evidence.js";
import type { Options } from "./options.js";

export interface Models {
  engine: Engine;
  chat?: Chat;
}

type Setup = Omit<LogAccess, "logTree"> & { options: Options };

/** A session has one set, so that the cap on calls and the answers outlast a second plan. */
export function openModels(setup: Setup): Models {
  const { options, settings, cache, logger } = setup;
  const server = chatServer(setup);
  const engine = openEngine(setup, embedderFor(setup, server));
  if (options.chat) return { engine, chat: options.chat };
  const transport = transportFor(setup, server);
  if (!transport || !settings.maxModelCalls) return { engine };
  const chat = openChat({
    transport,
    maxCalls: settings.maxModelCalls,
    contextTokens: settings.modelContextTokens,
    memory: memoryIn(join(cache, "answers")),
    logger,
  });
  return { engine, chat };
}

/** The engine that needs no chat model. With `remote`, vectors come from there instead of the local model. */
function openEngine({ dir, env, cache, settings, logger }: Setup, remote: Embedder | undefined): Engine {
  if ((engineFrom(env) ?? settings.engine) === "lexical" && !remote) return lexicalEngine;
  const source = modelSource(settings.embeddings, dir, env, logger);
  const embedder = cachedEmbedder(remote ?? localEmbedder(source), cache, logger);
  const fix = remote
    ? "Check embeddings.remoteModel and its server."
    : 'Name a folder with the model under embeddings.folder, or set "engine: lexical".';
  return withFallback(semanticEngine(embedder, !remote && source.isDefault), lexicalEngine, logger, fix);
}

/** What a request to a model, or a run of one, goes by. */
const termsOf = ({ env, settings }: Setup) => ({ env, timeoutSeconds: settings.modelTimeoutSeconds });

/** A key may be there for another program, or for embeddings, so the server comes last. */
function transportFor(setup: Setup, server: Server | undefined): Transport | undefined {
  const { options, settings } = setup;
  const { modelCommand, copilot, openai, github } = options;
  if (copilot && modelCommand !== undefined)
    throw new InputError("Copilot and a model command are both given. Leave out either copilot or model-command.");
  const surroundings = { ...termsOf(setup), cwd: resolve(options.cwd ?? "."), githubToken: github?.token };
  if (copilot) return copilotTransport(copilot === true ? {} : copilot, surroundings);
  if (modelCommand !== undefined) return commandTransport(modelCommand, surroundings);
  return server && openaiTransport(server, openai?.model ?? settings.model, settings.modelContextTokens);
}

function chatServer(setup: Setup): Server | undefined {
  // The URL is no setting: a repository must not be able to say where the caller's key is sent.
  const { apiKey, baseUrl } = setup.options.openai ?? {};
  if (!apiKey && !baseUrl) return undefined;
  if (baseUrl && !(/^https?:\/\//i.test(baseUrl) && URL.canParse(baseUrl))) {
    throw new InputError(
      "The base URL of the model server (OPENAI_BASE_URL, openai-base-url) is no URL. Give one like http://localhost:11434/v1.",
    );
  }
  return { baseUrl: baseUrl ?? OPENAI_URL, apiKey, ...termsOf(setup) };
}

function embedderFor(setup: Setup, chat: Server | undefined): Embedder | undefined {
  const { remoteModel, remoteBaseUrl } = setup.settings.embeddings;
  const ownKey = setup.options.openai?.embeddingsApiKey;
  if (!remoteModel) return undefined;
  if (!remoteBaseUrl && !chat && !ownKey) {
    setup.logger.warn("embeddings.remoteModel is not used: there is no key and no base URL for it.");
    return undefined;
  }
  const baseUrl = remoteBaseUrl ?? chat?.baseUrl ?? OPENAI_URL;
  const sameServer = chat && new URL(chat.baseUrl).origin === new URL(baseUrl).origin;
  const apiKey = ownKey ?? (sameServer ? chat.apiKey : undefined);
  return remoteEmbedder({ baseUrl, apiKey, ...termsOf(setup) }, remoteModel);
}
