// A simulation: no real agent runs. Ten like tasks are dispatched twice with the same luck, once with nothing and
// once with only the settings and experts that `guide` returns. Usage: node examples/orchestrator.mjs [SEED]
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
const reflections = [];
try {
  for (const [number, city] of CITIES.entries()) {
    const advice = await guide({ ...options, task: `Forecast the weather in ${city} and review it` });
    guided.push(dispatch(number, luck[number], advice));
    reflections.push(await reflectOnTask({ ...options, task: guided.at(-1) }));
  }
} finally {
  rmSync(dir, { recursive: true, force: true });
}

const successes = (advice, from = 0) =>
  luck.filter((each, number) => number >= from && dispatch(number, each, advice).success).length;
const share = (part, whole) =>
  whole ? `${Math.round((100 * part) / whole)}% (${part} of ${whole})` : "not measurable";

// A change improves things if the later tasks, run again with it alone, succeed more often. Prose cannot be applied, and counts as no help.
const suggested = reflections.flatMap(({ suggestedChanges }) => suggestedChanges);
const helped = reflections.flatMap(({ suggestedSettings }, number) =>
  suggestedSettings.filter(
    (each) => successes({ ...NOTHING, settings: [each] }, number + 1) > successes(NOTHING, number + 1),
  ),
);
const actionable = reflections.filter(
  ({ newInsights, suggestedChanges }) => newInsights.length || suggestedChanges.length,
);
const scores = new Map(reflections.flatMap(({ expertise }) => expertise.map(({ agent, score }) => [agent, score])));
const error = [...scores].reduce((total, [id, score]) => total + Math.abs(score - AGENTS[id].skill), 0) / scores.size;

console.log(
  `Simulated tasks that succeeded: ${successes(NOTHING)} of 10 without guide, ${guided.filter(({ success }) => success).length} of 10 with it.`,
);
console.log(`Pattern identification rate: ${share(actionable.length, 10)}; target 80%`);
console.log(`Improvement accuracy: ${share(helped.length, suggested.length)}; target 70%`);
console.log(`Expertise update accuracy: off by ${error.toFixed(2)} on average; target 0.10`);
