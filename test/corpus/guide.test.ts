import { join } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { relevantLessons } from "../../src/coaching/guide/lessons.js";
import { writtenRules } from "../../src/playbooks/rules.js";
import { openEngine } from "../../src/workspace/engine.js";
import { gather } from "../../src/workspace/gather.js";
import { inSession } from "../../src/workspace/session.js";
import { keyedLogs, trialsOf } from "./guide-trials.js";
import { CORPUS, openBundle } from "./support.js";

/** Each log is asked one in this many of the other logs' tasks. */
const STRIDE = 3;

function openLog({ name, key, heldOut }: ReturnType<typeof keyedLogs>[number]) {
  const { dir } = openBundle(`wide/${name}`).repo;
  return inSession({ dir }, async (session) => {
    const { logs, state, settings, playbooks } = await gather(session);
    const [engine, written] = [openEngine(session, settings), writtenRules(playbooks)];
    const ask = async (task: string, reflections = logs.reflections) => {
      const { lessons, worked } = await relevantLessons({ task }, reflections, state, engine, written);
      return [...lessons, ...worked];
    };
    return { heldOut, engine, ask, trials: trialsOf(dir, key, logs.reflections) };
  });
}

async function measure(logs: Awaited<ReturnType<typeof openLog>>[]) {
  const [recurring, pairs, unrelated]: boolean[][] = [[], [], []];
  for (const [number, log] of logs.entries()) {
    for (const { task, reflections, isMember, recurs } of log.trials)
      (recurs ? recurring : pairs).push((await log.ask(task, reflections)).some(isMember));
    const foreign = logs.filter((other) => other !== log).flatMap(({ trials }) => trials);
    for (const { task } of foreign.filter((_, at) => at % STRIDE === number % STRIDE))
      unrelated.push((await log.ask(task)).length > 0);
  }
  return { recurring, pairs, unrelated };
}

const count = (answers: boolean[]) => answers.filter(Boolean).length;
const share = (answers: boolean[]) => count(answers) / answers.length;
const shown = (answers: boolean[]) => `${count(answers)} of ${answers.length} (${(100 * share(answers)).toFixed(1)}%)`;

afterEach(() => void vi.unstubAllEnvs());

it.each([
  ["lexical", "lexical"],
  ["auto", "embeddings"],
])(
  "brings back a hidden entry's lesson, and is quiet on other projects' tasks, with the engine %s",
  async (setting, name) => {
    vi.stubEnv("PLAYBOOK_REFINE_ENGINE", setting);
    const logs: Awaited<ReturnType<typeof openLog>>[] = [];
    for (const log of keyedLogs(join(CORPUS, "wide/keys"))) logs.push(await openLog(log));
    for (const heldOut of [false, true]) {
      const { recurring, pairs, unrelated } = await measure(logs.filter((log) => log.heldOut === heldOut));
      console.log(
        `${name}, ${heldOut ? "held out" : "tuned on"}: a member came back for ${shown(recurring)}, and in groups of two for ${shown(pairs)}; spoke on ${shown(unrelated)} unrelated tasks`,
      );
      // The aim is 70%. This floor only keeps what has been reached.
      expect.soft(share(recurring)).toBeGreaterThanOrEqual(0.6);
      expect.soft(share(unrelated)).toBeLessThanOrEqual(0.1);
    }
    expect(logs.filter(({ engine }) => !engine.name.startsWith(name))).toEqual([]);
  },
  1_800_000,
);
