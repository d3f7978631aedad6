import { z } from "zod";
import { cleanText } from "../text/clean.js";
import { truncate } from "../text/format.js";
import { shortHash } from "../text/hash.js";
import { type Embedder, toUnit } from "./embedder.js";
import { withRetries } from "./failures.js";
import { withoutSecrets } from "./redaction.js";
import { request, type Server } from "./server.js";

/** Gemini takes 100 inputs, and llama.cpp 512 tokens in each. */
const BATCH = 32;
const LONGEST_TEXT = 1000;

const embeddings = z.object({
  data: z.array(z.object({ index: z.int().nullish(), embedding: z.array(z.number()) })),
});

export function remoteEmbedder(server: Server, model: string): Embedder {
  let size: number | undefined;

  async function embedBatch(texts: readonly string[]): Promise<Float32Array[]> {
    // An empty string is refused.
    const input = texts.map((text) => truncate(cleanText(withoutSecrets(text, [server.apiKey])), LONGEST_TEXT) || ".");
    // Left to ask for base64, the SDK turns a server's float arrays into short zero vectors.
    const result = await withRetries(() =>
      request(server, (client, signal) =>
        client.embeddings.create({ model, input, encoding_format: "float" }, { signal }),
      ),
    );
    if (result.failure) throw new Error(result.failure.reason);
    const vectors = vectorsIn(result.value, texts.length);
    size ??= vectors[0]?.length;
    if (vectors.some(({ length }) => length !== size)) throw new Error("the server sent vectors of different sizes");
    return vectors;
  }

  return {
    name: model,
    identity: `remote-${shortHash(`${server.baseUrl}\n${model}`, 16)}`,
    async embed(texts) {
      const vectors: Float32Array[] = [];
      for (let at = 0; at < texts.length; at += BATCH) vectors.push(...(await embedBatch(texts.slice(at, at + BATCH))));
      return vectors;
    },
  };
}

function vectorsIn(response: unknown, count: number): Float32Array[] {
  const items = embeddings.safeParse(response).data?.data;
  if (!items) throw new Error("the server sent no vectors");
  if (items.length !== count) throw new Error(`the server sent ${items.length} vectors for ${count} texts`);
  // Gemini leaves out an index of 0, and others leave out all of them.
  const indexed = items.some(({ index }) => typeof index === "number");
  const byIndex = new Map(items.map(({ index, embedding }, at) => [index ?? (indexed ? 0 : at), embedding]));
  return items.map((_, at) => {
    const values = byIndex.get(at);
    if (!values) throw new Error("the server numbered its vectors wrongly");
    const vector = toUnit(Float32Array.from(values));
    if (vector.length < 2 || !vector.every(Number.isFinite) || !vector.some(Boolean))
      throw new Error("the server sent a vector with no direction");
    return vector;
  });
}
