import { createHash } from "node:crypto";
import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { unique } from "../domain/collections.js";
import type { Logger } from "../domain/logger.js";
import { keep } from "../files/cache.js";
import { shortHash } from "../text/hash.js";
import { type Embedder, toUnit } from "./embedder.js";

const KEY_BYTES = 12;
const BATCH = 32;
/** Saved this often, so that a run that is cut short leaves its work to the next. */
const SAVE_EVERY = 2048;
const MOST_FILES = 64;

const keyOf = (text: string) => shortHash(text, 2 * KEY_BYTES);
const nameOf = (content: Buffer, size: number) =>
  `${size}-${createHash("sha256").update(content).digest("hex").slice(0, 24)}.bin`;

/** A byte for each dimension. Fresh vectors are rounded too, so that a warm run gives what a cold one gave. */
function packed(vector: Float32Array): Int8Array {
  const largest = vector.reduce((most, value) => Math.max(most, Math.abs(value)), 1e-9);
  return Int8Array.from(vector, (value) => Math.round((value * 127) / largest));
}

/**
 * Keeps vectors on disk under a hash of their text; the text itself is never stored. Each file is written once and
 * named by its checksum, so parallel runs need no lock and a damaged file is simply passed over.
 */
export function cachedEmbedder(embedder: Embedder, cache: string, logger: Logger): Embedder {
  const folder = join(cache, "vectors", shortHash(embedder.identity));
  let opening: Promise<Map<string, Int8Array>> | undefined;
  return {
    ...embedder,
    async embed(texts) {
      const known = await (opening ??= readVectors(folder));
      const keys = texts.map(keyOf);
      const missing = unique(texts.filter((_, at) => !known.has(keys[at] ?? "")));
      const unsaved: [string, Int8Array][] = [];
      let reported = Date.now();
      for (let done = 0; done < missing.length; done += BATCH) {
        const batch = missing.slice(done, done + BATCH);
        for (const [at, vector] of (await embedder.embed(batch)).entries()) {
          const record: [string, Int8Array] = [keyOf(batch[at] ?? ""), packed(vector)];
          known.set(...record);
          unsaved.push(record);
        }
        if (unsaved.length >= SAVE_EVERY) await writeVectors(folder, unsaved.splice(0));
        if (Date.now() - reported < 3000) continue;
        logger.progress(`Embedding: ${done + batch.length} of ${missing.length} new texts.`);
        reported = Date.now();
      }
      await writeVectors(folder, unsaved);
      const vectors = keys.map((key) => toUnit(new Float32Array(known.get(key) ?? [])));
      if (vectors.some(({ length }) => length !== vectors[0]?.length))
        throw new Error(`its vectors changed size; delete ${folder}`);
      return vectors;
    },
  };
}

async function readVectors(folder: string): Promise<Map<string, Int8Array>> {
  const known = new Map<string, Int8Array>();
  const names = (await readdir(folder).catch(() => [])).filter((name) => name.endsWith(".bin"));
  for (const name of names) {
    const size = parseInt(name);
    const content = await readFile(join(folder, name)).catch(() => undefined);
    if (!content || nameOf(content, size) !== name) continue;
    for (let at = 0; at < content.length; at += KEY_BYTES + size) {
      known.set(
        content.toString("hex", at, at + KEY_BYTES),
        new Int8Array(content.buffer, content.byteOffset + at + KEY_BYTES, size),
      );
    }
  }
  if (names.length > MOST_FILES) {
    const merged = await writeVectors(folder, [...known]);
    if (merged) await Promise.allSettled(names.filter((name) => name !== merged).map((name) => rm(join(folder, name))));
  }
  return known;
}

async function writeVectors(folder: string, records: readonly [string, Int8Array][]): Promise<string | undefined> {
  const size = records[0]?.[1].length;
  if (size === undefined) return undefined;
  const fitting = records.filter(([, vector]) => vector.length === size);
  const content = Buffer.concat(
    fitting.flatMap(([key, vector]) => [Buffer.from(key, "hex"), Buffer.from(vector.buffer, vector.byteOffset, size)]),
  );
  const name = nameOf(content, size);
  return (await keep(join(folder, name), content)) ? name : undefined;
}
