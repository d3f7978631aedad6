import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Logger } from "../domain/logger.js";
import { cacheFolder, keep } from "../files/cache.js";
import { type Environment, given } from "../settings/environment.js";
import type { Settings } from "../settings/schema.js";
import { shortHash } from "../text/hash.js";
import { hubFiles } from "./hub.js";

const DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2";
const GRAPH = "onnx/model_quantized.onnx";
const TOKENIZER = "tokenizer.json";

/** Pinned by content, not by commit: mirrors of the hub may serve only `main`. */
const DEFAULT_HASHES = {
  [GRAPH]: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
  [TOKENIZER]: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
};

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

  const obtain = async (path: string, read: (path: string) => Promise<Buffer>) => {
    const expected = hashes[path];
    const cached = join(cacheFolder(env), "models", expected ?? "unpinned");
    const kept = folder === undefined && expected ? await readFile(cached).catch(() => undefined) : undefined;
    if (kept && sha256Of(kept) === expected) return kept;
    const content = await read(path);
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
    async load() {
      const read =
        folder === undefined ? hubFiles(model, env, logger) : (path: string) => readFile(resolve(dir, folder, path));
      return { tokenizer: await obtain(TOKENIZER, read), graph: await obtain(graph, read) };
    },
  };
}

const sha256Of = (content: Buffer) => createHash("sha256").update(content).digest("hex");
