import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { relevantLessons } from "../../src/coaching/guide/lessons.js";
import { mean } from "../../src/domain/collections.js";
import type { Engine } from "../../src/patterns/engine.js";
import { lexicalEngine } from "../../src/patterns/lexical.js";
import { writtenRules } from "../../src/playbooks/rules.js";
import { gather } from "../../src/workspace/gather.js";
import { inSession } from "../../src/workspace/session.js";
import { keyedLogs, trialsOf } from "./guide-trials.js";
import { CORPUS, openBundle } from "./support.js";

/** Each log is asked one in this many of the other logs' tasks. */
const STRIDE = 3;

function openLog({ name, key, heldOut }: ReturnType<typeof keyedLogs>[number]) {
  const { dir } = openBundle(`wide/${name}`).repo;
  return inSession({ dir, env: process.env }, async (session) => {
    const { reading, state, playbooks } = await gather(session, "logs");
    const written = writtenRules(playbooks);
    const ask = async (engine: Engine, task: string, reflections = reading.reflections) => {
      const { lessons, worked } = await relevantLessons({ task }, reflections, state, engine, written);
      return [...lessons, ...worked];
    };
    return { heldOut, byDefault: session.models.engine, ask, trials: trialsOf(dir, key, reading.reflections) };
  });
}

type Log = Awaited<ReturnType<typeof openLog>>;

async function measure(logs: Log[], engine: Engine) {
  const [recurring, pairs, unrelated]: boolean[][] = [[], [], []];
  const served: string[][] = [];
  for (const [number, log] of logs.entries()) {
    for (const { task, reflections, isMember, recurs } of log.trials) {
      const lessons = await log.ask(engine, task, reflections);
      (recurs ? recurring : pairs).push(lessons.some(isMember));
      served.push(lessons.map(({ text }) => text));
    }
    const foreign = logs.filter((other) => other !== log).flatMap(({ trials }) => trials);
    for (const { task } of foreign.filter((_, at) => at % STRIDE === number % STRIDE))
      unrelated.push((await log.ask(engine, task)).length > 0);
  }
  const lessons = mean(served.map((texts) => texts.length));
  return { recurring, pairs, unrelated, lessons, characters: mean(served.map((texts) => texts.join("").length)) };
}

const count = (answers: boolean[]) => answers.filter(Boolean).length;
const share = (answers: boolean[]) => count(answers) / answers.length;
const shown = (answers: boolean[]) => `${count(answers)} of ${answers.length} (${(100 * share(answers)).toFixed(1)}%)`;

async function openLogs() {
  vi.stubEnv("PLAYBOOK_REFINE_ENGINE", "auto");
  const logs: Log[] = [];
  for (const log of keyedLogs(join(CORPUS, "wide/keys"))) logs.push(await openLog(log));
  vi.unstubAllEnvs();
  return logs;
}

let opening: Promise<Log[]> | undefined;

// Embedding every log's passages takes ten minutes on two cores, so that engine is measured only on request.
it.each(process.env.GUIDE_WITH_EMBEDDINGS ? ["lexical", "embeddings"] : ["lexical"])(
  "brings back a hidden entry's lesson, and is quiet on other projects' tasks, with the %s engine",
  async (name) => {
    const logs = await (opening ??= openLogs());
    // One engine for all logs, so that the stored vectors are read once.
    const engine = name === "lexical" ? lexicalEngine : logs[0].byDefault;
    const all: boolean[] = [];
    for (const heldOut of [false, true]) {
      const half = logs.filter((log) => log.heldOut === heldOut);
      const { recurring, pairs, unrelated, lessons, characters } = await measure(half, engine);
      console.log(
        `${name}, ${heldOut ? "held out" : "tuned on"}: a member came back for ${shown(recurring)}, and in groups of two for ${shown(pairs)}; spoke on ${shown(unrelated)} unrelated tasks; ${lessons.toFixed(2)} lessons and ${characters.toFixed(0)} characters a task`,
      );
      all.push(...recurring);
      expect.soft(share(recurring)).toBeGreaterThanOrEqual(heldOut ? 0.63 : 0.75);
      expect.soft(share(unrelated)).toBeLessThanOrEqual(0.1);
      expect.soft(lessons).toBeLessThanOrEqual(3.5);
      expect.soft(characters).toBeLessThanOrEqual(1200);
    }
    expect(share(all)).toBeGreaterThanOrEqual(0.7);
    expect(engine.name).toContain(name);
  },
  1_800_000,
);
