// Shows how to wire `reflectOnTask` and `guide` into an orchestrator. No real agent runs, so its counts say nothing
// about real ones. Ten like tasks are dispatched twice with the same luck, once with nothing and once with only the
// settings and experts that `guide` returns. Usage: node examples/orchestrator.mjs [SEED]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { guide, reflectOnTask } from "../dist/index.js";

const CITIES = ["Oslo", "Lima", "Pune", "Accra", "Quito", "Perth", "Kyoto", "Turin", "Hanoi", "Cork"];

/** The ground truth, which the orchestrator cannot see. */
const AGENTS = {
  almanac: { topic: "weather", skill: 0.35, ms: 20_000 },
  radar: { topic: "weather", skill: 0.9, ms: 25_000 },
  critic: { topic: "review", skill: 0.95, ms: 70_000 },
};
const DEFAULT_TIMEOUT_MS = 60_000;

function luckOf(seed) {
  let state = (seed * 2654435761) % 2147483647;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  return CITIES.map(() =>
    Object.fromEntries(Object.keys(AGENTS).map((id) => [id, { draw: random(), pace: 0.6 + 0.8 * random() }])),
  );
}

function dispatch(number, luck, { settings, experts }) {
  const setting = (type, id) => settings.find((each) => each.type === type && (!id || each.agent === id));
  const known = setting("prefer-agent")?.agent ?? experts.find(({ topic }) => topic === "weather")?.agent;
  // Knowing nothing, it takes turns between the two forecasters.
  const agents = [known ?? (number % 2 ? "radar" : "almanac"), "critic"].map((id) => {
    const { topic, skill, ms } = AGENTS[id];
    const timeout = setting("timeout", id)?.timeoutMs ?? DEFAULT_TIMEOUT_MS;
    const needed = Math.round(ms * luck[id].pace);
    const error = needed > timeout ? "timeout" : luck[id].draw > skill ? "gave a wrong answer" : undefined;
    return { id, topics: [topic], success: !error, error, durationMs: Math.min(needed, timeout) };
  });
  const times = agents.map(({ durationMs }) => durationMs);
  const durationMs = setting("parallel") ? Math.max(...times) : times[0] + times[1];
  const query = `Forecast the weather in ${CITIES[number]} and review it`;
  return { taskId: `task-${number}`, query, success: agents.every(({ success }) => success), durationMs, agents };
}

const NOTHING = { settings: [], experts: [] };
const luck = luckOf(Number(process.argv[2] ?? 1));
const dir = mkdtempSync(join(tmpdir(), "orchestrator-"));
const options = { dir, settings: { engine: "lexical" } };
const guided = [];
try {
  for (const [number, city] of CITIES.entries()) {
    const advice = await guide({ ...options, task: `Forecast the weather in ${city} and review it` });
    guided.push(dispatch(number, luck[number], advice));
    await reflectOnTask({ ...options, task: guided.at(-1) });
  }
} finally {
  rmSync(dir, { recursive: true, force: true });
}

const unguided = luck.map((each, number) => dispatch(number, each, NOTHING));
const successes = (tasks) => tasks.filter(({ success }) => success).length;
console.log(
  `Simulated tasks that succeeded: ${successes(unguided)} of 10 without guide, ${successes(guided)} of 10 with it.`,
);
