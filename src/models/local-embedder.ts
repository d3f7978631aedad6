import type { Embedder } from "./embedder.js";
import type { ModelSource } from "./weights.js";

type Model = (text: string) => Promise<Float32Array>;

/** WebAssembly never gives a model's memory back, so a process that runs many commands starts each model once. */
const started = new Map<string, Model>();

/** The model loads only when a text is not in the cache, so a warm run never pays for it. */
export function localEmbedder(source: ModelSource): Embedder {
  let loading: Promise<Model> | undefined;
  const load = async () => {
    const files = await source.load();
    const model = started.get(source.identity) ?? (await (await import("./local-runtime.js")).startModel(files));
    started.set(source.identity, model);
    return model;
  };
  return {
    name: source.name,
    identity: source.identity,
    async embed(texts) {
      const run = await (loading ??= load());
      const vectors: Float32Array[] = [];
      // One at a time: in a quantised model, a text's vector depends on the rest of its batch.
      for (const text of texts) vectors.push(await run(text));
      return vectors;
    },
  };
}
