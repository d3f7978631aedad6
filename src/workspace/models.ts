import { join } from "node:path";
import { InputError } from "../domain/errors.js";
import { cacheFolder } from "../files/cache.js";
import { type Chat, openChat } from "../models/chat.js";
import { commandTransport } from "../models/command.js";
import { copilotTransport } from "../models/copilot.js";
import type { Embedder } from "../models/embedder.js";
import { memoryIn } from "../models/memory.js";
import { openaiTransport } from "../models/openai.js";
import { remoteEmbedder } from "../models/remote-embedder.js";
import { OPENAI_URL, type Server } from "../models/server.js";
import type { Transport } from "../models/transport.js";
import type { Engine } from "../patterns/engine.js";
import type { Settings } from "../settings/schema.js";
import { openEngine } from "./engine.js";
import type { Session } from "./session.js";

export interface Models {
  engine: Engine;
  chat?: Chat;
}

const opened = new WeakMap<Session, Models>();

/** One set for a session, so that the cap on calls and the answers outlast a second plan. */
export function modelsFor(session: Session, settings: Settings): Models {
  const models = opened.get(session) ?? openModels(session, settings);
  opened.set(session, models);
  return models;
}

function openModels(session: Session, settings: Settings): Models {
  const server = chatServer(session, settings);
  const engine = openEngine(session, settings, embedderFor(session, settings, server));
  if (session.options.chat) return { engine, chat: session.options.chat };
  const transport = transportFor(session, settings, server);
  if (!transport || !settings.maxModelCalls) return { engine };
  const chat = openChat({
    transport,
    maxCalls: settings.maxModelCalls,
    contextTokens: settings.modelContextTokens,
    memory: memoryIn(join(cacheFolder(process.env), "answers")),
    logger: session.logger,
  });
  return { engine, chat };
}

/** A key may be there for another program, or for embeddings, so the server comes last. */
function transportFor({ options }: Session, settings: Settings, server: Server | undefined): Transport | undefined {
  const { modelCommand, copilot, openai, github } = options;
  if (copilot && modelCommand !== undefined)
    throw new InputError("Copilot and a model command are both given. Leave out either copilot or model-command.");
  const surroundings = {
    cwd: process.cwd(),
    env: process.env,
    githubToken: github?.token,
    timeoutSeconds: settings.modelTimeoutSeconds,
  };
  if (copilot) return copilotTransport(copilot === true ? {} : copilot, surroundings);
  if (modelCommand !== undefined) return commandTransport(modelCommand, surroundings);
  return server && openaiTransport(server, openai?.model ?? settings.model, settings.modelContextTokens);
}

function chatServer({ options }: Session, settings: Settings): Server | undefined {
  // The URL is no setting: a repository must not be able to say where the caller's key is sent.
  const { apiKey, baseUrl } = options.openai ?? {};
  if (!apiKey && !baseUrl) return undefined;
  if (baseUrl && !(/^https?:\/\//i.test(baseUrl) && URL.canParse(baseUrl))) {
    throw new InputError(
      "The base URL of the model server (OPENAI_BASE_URL, openai-base-url) is no URL. Give one like http://localhost:11434/v1.",
    );
  }
  return { baseUrl: baseUrl ?? OPENAI_URL, apiKey, timeoutSeconds: settings.modelTimeoutSeconds };
}

function embedderFor({ options, logger }: Session, settings: Settings, chat: Server | undefined): Embedder | undefined {
  const { remoteModel, remoteBaseUrl } = settings.embeddings;
  const ownKey = options.openai?.embeddingsApiKey;
  if (!remoteModel) return undefined;
  if (!remoteBaseUrl && !chat && !ownKey) {
    logger.warn("embeddings.remoteModel is not used: there is no key and no base URL for it.");
    return undefined;
  }
  const baseUrl = remoteBaseUrl ?? chat?.baseUrl ?? OPENAI_URL;
  const sameServer = chat && new URL(chat.baseUrl).origin === new URL(baseUrl).origin;
  const apiKey = ownKey ?? (sameServer ? chat.apiKey : undefined);
  return remoteEmbedder({ baseUrl, apiKey, timeoutSeconds: settings.modelTimeoutSeconds }, remoteModel);
}
