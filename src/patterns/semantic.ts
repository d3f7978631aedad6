import { unique } from "../domain/collections.js";
import { messageOf } from "../domain/errors.js";
import type { Logger } from "../domain/logger.js";
import { dot, type Embedder, toUnit } from "../models/embedder.js";
import { isForeignScript } from "../text/tokens.js";
import type { Engine } from "./engine.js";
import { embeddedTexts } from "./grouping/features.js";
import { groupPassages, type Meanings } from "./grouping/group.js";
import { wordSimilarity } from "./lexical.js";

/** Two rules are short and have no context, so here meaning weighs more than words. */
const MEANING = 0.75;

/**
 * Compares by meaning and by words. With `englishOnly`, text in other scripts goes by its words alone: to such a
 * model, all of it looks the same.
 */
export function semanticEngine(embedder: Embedder, englishOnly: boolean): Engine {
  const vectorsOf = async (texts: readonly string[]) => {
    const readable = unique(texts).filter((text) => text.trim() && !(englishOnly && isForeignScript(text)));
    const vectors = readable.length ? await embedder.embed(readable) : [];
    return new Map(readable.map((text, at) => [text, vectors[at]]));
  };
  const meaningsOf: Meanings = async (passages) => {
    const texts = passages.map(embeddedTexts);
    const vectors = await vectorsOf(texts.flat());
    return texts.map(([whole = "", advice = ""]) => {
      const [first, second] = [vectors.get(whole), vectors.get(advice)];
      return first && second ? toUnit(first.map((value, at) => value + (second[at] ?? 0))) : first;
    });
  };
  return {
    name: `embeddings (${embedder.name})`,
    group: (passages) => groupPassages(passages, meaningsOf),
    async compare(texts) {
      const vectors = await vectorsOf(texts);
      const byWords = wordSimilarity(texts);
      return (a, b) => {
        const [first, second] = [vectors.get(a), vectors.get(b)];
        return first && second ? MEANING * dot(first, second) + (1 - MEANING) * byWords(a, b) : byWords(a, b);
      };
    },
  };
}

/** A model that cannot be had costs quality and a warning, never the run. After one failure it is not asked again. */
export function withFallback(preferred: Engine, fallback: Engine, logger: Logger, fix: string): Engine {
  let engine = preferred;
  const attempt = async <T>(work: (chosen: Engine) => Promise<T>) => {
    try {
      return await work(engine);
    } catch (error) {
      if (engine === fallback) throw error;
      logger.warn(`Falling back from ${engine.name} to the ${fallback.name} engine: ${messageOf(error)}. ${fix}`);
      engine = fallback;
      return work(engine);
    }
  };
  return {
    get name() {
      return engine.name;
    },
    group: (passages) => attempt((chosen) => chosen.group(passages)),
    compare: (texts) => attempt((chosen) => chosen.compare(texts)),
  };
}
