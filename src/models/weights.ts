import { createHash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { messageOf } from "../domain/errors.js";
import type { Logger } from "../domain/logger.js";
import { cacheFolder, keep } from "../files/cache.js";
import { type Environment, given } from "../settings/environment.js";
import type { Settings } from "../settings/schema.js";
import { shortHash } from "../text/hash.js";

const DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2";
const GRAPH = "onnx/model_quantized.onnx";
const TOKENIZER = "tokenizer.json";

/** Pinned by content, not by commit: mirrors of the hub may serve only `main`. */
const DEFAULT_HASHES = {
  [GRAPH]: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
  [TOKENIZER]: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
};

/** A hub that is slow to answer, or stops sending, is given up on after this long. */
const PATIENCE_MS = 8000;
/** After a failed download, runs go without the model for this long rather than wait again. */
const REST_MS = 5 * 60_000;

export interface ModelSource {
  name: string;
  identity: string;
  isDefault: boolean;
  load(): Promise<{ graph: Buffer; tokenizer: Buffer }>;
}

/** Where the model's two files come from. Neither is used unless its SHA-256 is the expected one. */
export function modelSource(
  { model = DEFAULT_MODEL, folder: named, sha256 }: Settings["embeddings"],
  dir: string,
  env: Environment,
  logger: Logger,
): ModelSource {
  const hashes: Record<string, string> = sha256 ?? (model === DEFAULT_MODEL ? DEFAULT_HASHES : {});
  const folder = named ?? given(env.PLAYBOOK_REFINE_MODEL_DIR);
  const graph = Object.keys(hashes).find((path) => path.endsWith(".onnx")) ?? GRAPH;

  const obtain = async (path: string) => {
    const expected = hashes[path];
    const cached = join(cacheFolder(env), "models", expected ?? "unpinned");
    const kept = folder === undefined && expected ? await readFile(cached).catch(() => undefined) : undefined;
    if (kept && sha256Of(kept) === expected) return kept;
    const content =
      folder === undefined ? await download(model, path, env, logger) : await readFile(resolve(dir, folder, path));
    const actual = sha256Of(content);
    if (expected === undefined)
      throw new Error(`${path} is not pinned. If you trust it, add "${path}: ${actual}" under embeddings.sha256`);
    if (actual !== expected) throw new Error(`${path} has the SHA-256 ${actual}, not ${expected}`);
    if (folder === undefined) await keep(cached, content);
    return content;
  };
  return {
    name: model.replace(/^.*\//, ""),
    identity: shortHash(`${hashes[graph] ?? model} ${hashes[TOKENIZER] ?? ""}`),
    isDefault: model === DEFAULT_MODEL,
    load: async () => ({ tokenizer: await obtain(TOKENIZER), graph: await obtain(graph) }),
  };
}

const sha256Of = (content: Buffer) => createHash("sha256").update(content).digest("hex");

async function download(model: string, path: string, env: Environment, logger: Logger): Promise<Buffer> {
  if (/^(1|true|yes|on)$/i.test(env.HF_HUB_OFFLINE ?? ""))
    throw new Error("it is not in the cache, and HF_HUB_OFFLINE is set");
  const url = `${(given(env.HF_ENDPOINT) ?? "https://huggingface.co").replace(/\/$/, "")}/${model}/resolve/main/${path}`;
  const stalled = join(cacheFolder(env), "models", `stalled-${shortHash(url)}`);
  const lastStall = (await stat(stalled).catch(() => undefined))?.mtimeMs ?? 0;
  if (Date.now() - lastStall < REST_MS) throw new Error("the model hub did not answer a moment ago");

  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), PATIENCE_MS);
  const token = given(env.HF_TOKEN);
  try {
    const response = await fetch(url, {
      signal: controller.signal,
      headers: token ? { authorization: `Bearer ${token}` } : {},
    });
    if (!response.ok || !response.body)
      throw new Error(`status ${response.status}${response.status === 429 ? "; set HF_TOKEN" : ""}`);
    logger.progress(`Downloading ${model}/${path}, once.`);
    const chunks: Uint8Array[] = [];
    for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
      chunks.push(chunk);
      timer.refresh();
    }
    return Buffer.concat(chunks);
  } catch (error) {
    if (controller.signal.aborted) await keep(stalled, Buffer.alloc(0));
    throw new Error(`${path} could not be downloaded (${controller.signal.aborted ? "no answer" : messageOf(error)})`, {
      cause: error,
    });
  } finally {
    clearTimeout(timer);
    controller.abort();
  }
}
