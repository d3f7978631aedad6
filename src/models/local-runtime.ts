import * as ort from "onnxruntime-web";
import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import type { Worker } from "node:worker_threads";
import { Tokenizer } from "@huggingface/tokenizers";
import { packageRoot } from "../files/package.js";
import { toUnit } from "./embedder.js";

/** The length that the model was trained on. */
const MOST_TOKENS = 128;

/** Runs a sentence-embedding model in WebAssembly: the mean of its token vectors, as a unit vector. */
export async function startModel(files: {
  graph: Buffer;
  tokenizer: Buffer;
}): Promise<(text: string) => Promise<Float32Array>> {
  ort.env.wasm.wasmPaths = `${pathToFileURL(packageRoot()).href}/dist/runtime/`;
  ort.env.wasm.numThreads = Math.min(4, availableParallelism());
  ort.env.logLevel = "error";
  const session = await openSession(files.graph);
  const tokenizer = new Tokenizer(JSON.parse(files.tokenizer.toString()) as object, {}) as {
    encode(text: string): { ids: number[] };
  };

  return async (text) => {
    const all = tokenizer.encode(text.slice(0, 10 * MOST_TOKENS)).ids;
    const ids = all.length > MOST_TOKENS ? [...all.slice(0, MOST_TOKENS - 1), ...all.slice(-1)] : all;
    const inputs: Record<string, number[]> = {
      input_ids: ids,
      attention_mask: ids.map(() => 1),
      token_type_ids: ids.map(() => 0),
    };
    const tensorOf = (name: string) =>
      new ort.Tensor("int64", BigInt64Array.from(inputs[name] ?? [], BigInt), [1, ids.length]);
    const outputs = await session.run(Object.fromEntries(session.inputNames.map((name) => [name, tensorOf(name)])));
    const output = outputs[session.outputNames[0] ?? ""];
    if (!(output?.data instanceof Float32Array)) throw new Error("the model gives no vectors");
    const { data, dims } = output;
    const total = new Float32Array(dims.at(-1) ?? 0);
    for (let at = 0; at < data.length; at++)
      total[at % total.length] = (total[at % total.length] ?? 0) + (data[at] ?? 0);
    return toUnit(total);
  };
}

/** The runtime starts its threads first. If it then fails, they wait for it for ever, and keep the process alive. */
async function openSession(graph: Buffer): Promise<ort.InferenceSession> {
  const threads: Worker[] = [];
  const note = (thread: Worker) => threads.push(thread);
  process.on("worker", note);
  try {
    return await ort.InferenceSession.create(graph);
  } catch (error) {
    // Node tells of a new thread only on the next tick.
    await setImmediate();
    for (const thread of threads) thread.unref();
    throw error;
  } finally {
    process.off("worker", note);
  }
}
