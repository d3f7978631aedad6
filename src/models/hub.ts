import { stat } from "node:fs/promises";
import { join } from "node:path";
import type { Logger } from "../domain/logger.js";
import { cacheFolder, keep } from "../files/cache.js";
import { type Environment, given } from "../settings/environment.js";
import { shortHash } from "../text/hash.js";
import { download, type Downloaded } from "./download.js";
import { timerMs } from "./failures.js";

/** A hub that is slow to answer, or stops sending, is given up on after this long. */
const PATIENCE_MS = 8000;
/** For all of a model's files. The default model arrives in time at 200 kB a second. */
const DEADLINE_SECONDS = 120;
const DEADLINE_VARIABLE = "PLAYBOOK_REFINE_DOWNLOAD_SECONDS";
/** After a wait in vain, runs go without the model for this long rather than wait again. */
const REST_MS = 5 * 60_000;
/** A file is held in memory until its checksum is known. */
const MOST_GIGABYTES = 1;

/** Gives a function that downloads one file of `model`. The deadline runs from now. */
export function hubFiles(model: string, env: Environment, logger: Logger): (path: string) => Promise<Buffer> {
  const hub = (given(env.HF_ENDPOINT) ?? "https://huggingface.co").replace(/\/$/, "");
  const seconds = Number(given(env[DEADLINE_VARIABLE]) ?? DEADLINE_SECONDS);
  if (!(seconds > 0)) throw new Error(`${DEADLINE_VARIABLE} must be a number of seconds above 0`);
  const deadline = AbortSignal.timeout(timerMs(seconds));
  const limits = { deadline, patienceMs: PATIENCE_MS, mostBytes: MOST_GIGABYTES * 2 ** 30 };

  return async (path) => {
    if (/^(1|true|yes|on)$/i.test(env.HF_HUB_OFFLINE ?? ""))
      throw new Error("it is not in the cache, and HF_HUB_OFFLINE is set");
    const url = `${hub}/${model}/resolve/main/${path}`;
    // Whoever raises the deadline gets a new try at once.
    const stalled = join(cacheFolder(env), "models", `stalled-${shortHash(`${url} ${seconds}`)}`);
    const lastStall = (await stat(stalled).catch(() => undefined))?.mtimeMs ?? 0;
    if (Date.now() - lastStall < REST_MS) throw new Error("the model hub did not answer in time a moment ago");

    const onStart = () => logger.progress(`Downloading ${model}/${path}, once.`);
    const result = await download({ url, token: given(env.HF_TOKEN), onStart, ...limits }, env);
    if (result.kind === "done") return result.content;
    if (result.kind === "silent" || result.kind === "too-slow") await keep(stalled, Buffer.alloc(0));
    throw new Error(`${path} could not be downloaded (${reasonOf(result, seconds)})`);
  };
}

function reasonOf(result: Exclude<Downloaded, { kind: "done" }>, seconds: number): string {
  switch (result.kind) {
    case "silent":
      return "no answer";
    case "too-slow":
      return `not finished in ${seconds} s; raise ${DEADLINE_VARIABLE}`;
    case "too-large":
      return `it has over ${MOST_GIGABYTES} GB`;
    case "refused":
      return `status ${result.status}${result.status === 429 ? "; set HF_TOKEN" : ""}`;
    case "failed":
      return result.reason;
  }
}
