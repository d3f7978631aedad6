import { groupBy, maxBy, round, sum, unique } from "../../domain/collections.js";
import { truncate } from "../../text/format.js";
import { overlap, tokensOf } from "../../text/tokens.js";
import { coordinationIn, issueOf } from "./events.js";
import type { AgentRun, Task } from "./input.js";
import type { Finding, TaskReflection } from "./result.js";

const GAIN = 0.1;
const LOSS = -0.15;
/** Running out of time says less about what an agent knows than a wrong answer does. */
const TIMEOUT_LOSS = -0.05;

const seconds = (ms: number) => `${round(ms / 1000, 1)} s`;
const timedOut = ({ success, error = "" }: AgentRun) => !success && /time.?out|timed out|deadline/i.test(error);
const topicsOf = ({ topics }: AgentRun) => (topics?.length ? topics : ["general"]);
const names = (agents: readonly AgentRun[]) =>
  agents
    .map(({ id }) => id)
    .join(", ")
    .replace(/, (?!.*, )/, " and ");

/** Only what the task's record shows. Nothing here guesses at why. */
export function reflectOnFacts(task: Task): TaskReflection {
  const { agents } = task;
  const findings = [
    ...agents.map((agent) => failureOf(agent, agents)),
    ...agents.map((agent) => slownessOf(agent, agents)),
    speedUpOf(task),
    ...duplicatesIn(task),
    ...coordinationIn(task),
    routingOf(task),
  ];
  const all = <K extends keyof Finding>(key: K) =>
    unique(findings.flatMap((finding): unknown[] => finding[key] ?? [])) as TaskReflection[K];
  const deltas = (runs: AgentRun[]) =>
    runs.flatMap((run) =>
      topicsOf(run).map((topic) => [topic, run.success ? GAIN : timedOut(run) ? TIMEOUT_LOSS : LOSS] as const),
    );
  const pace = (agent: AgentRun) => `${isSlow(agent, agents) ? ", but was slow," : ""} in ${seconds(agent.durationMs)}`;
  return {
    taskId: task.taskId,
    overallSuccess: task.success,
    taskDurationMs: task.durationMs,
    agentsInvolved: unique(agents.map(({ id }) => id)),
    successfulPatterns: all("successfulPatterns"),
    effectiveAgents: agents
      .filter(({ success }) => success)
      .sort((a, b) => a.durationMs - b.durationMs)
      .map((agent) => [agent.id, `Succeeded${pace(agent)}.`]),
    failurePatterns: all("failurePatterns"),
    ineffectiveAgents: agents
      .filter(({ success }) => !success)
      .map((agent) => [
        agent.id,
        `${timedOut(agent) ? "Hit its timeout" : "Failed"} after ${seconds(agent.durationMs)}${agent.error ? `: ${agent.error}` : "."}`,
      ]),
    coordinationIssues: all("coordinationIssues"),
    suggestedChanges: all("suggestedChanges"),
    suggestedSettings: all("suggestedSettings"),
    expertiseUpdates: Object.fromEntries(
      [...groupBy(agents, ({ id }) => id)].map(([id, runs]) => [id, Object.fromEntries(deltas(runs))]),
    ),
    newInsights: all("newInsights"),
    analysis: "facts",
  };
}

function failureOf(agent: AgentRun, agents: readonly AgentRun[]): Finding {
  const { id, success, durationMs, error } = agent;
  if (success) return {};
  if (timedOut(agent)) {
    return {
      failurePatterns: [`${id} exceeded its timeout of ${seconds(durationMs)}.`],
      suggestedChanges: [`Increase the timeout for ${id} from ${seconds(durationMs)} to ${seconds(2 * durationMs)}.`],
      suggestedSettings: [{ type: "timeout", agent: id, timeoutMs: 2 * durationMs }],
      newInsights: [`${id} can need more than ${seconds(durationMs)} for ${topicsOf(agent).join(", ")} tasks.`],
    };
  }
  const better = (agent.topics ?? []).flatMap((topic) => {
    const rival = maxBy(
      agents.filter((each) => each.success && each.id !== id && each.topics?.includes(topic)),
      (each) => -each.durationMs,
    );
    return rival ? [{ type: "prefer-agent", topic, agent: rival.id } as const] : [];
  });
  const fix = error ? [`Handle this failure of ${id} before relying on it again: ${truncate(error, 160)}`] : [];
  return {
    failurePatterns: [`${id} failed${error ? `: ${error}` : "."}`],
    suggestedChanges: better.length
      ? better.map(({ topic, agent: rival }) => `Prefer ${rival} to ${id} for ${topic} tasks.`)
      : fix,
    suggestedSettings: better,
    newInsights: better.map(({ topic, agent: rival }) => `${rival} handled ${topic} where ${id} failed.`),
  };
}

function isSlow(agent: AgentRun, agents: readonly AgentRun[]): boolean {
  const others = agents
    .filter((each) => each !== agent)
    .map(({ durationMs }) => durationMs)
    .sort((a, b) => a - b);
  return (
    agent.success && agent.durationMs >= 1000 && agent.durationMs > 2.5 * (others[(others.length - 1) >> 1] ?? Infinity)
  );
}

function slownessOf(agent: AgentRun, agents: readonly AgentRun[]): Finding {
  return isSlow(agent, agents)
    ? { failurePatterns: [`${agent.id} was slow: ${seconds(agent.durationMs)}, far longer than the other agents.`] }
    : {};
}

function speedUpOf({ success, durationMs, agents }: Task): Finding {
  const worked = agents.filter((agent) => agent.success);
  const speedUp = sum(worked.map((agent) => agent.durationMs)) / durationMs;
  if (!success || worked.length < 2 || !Number.isFinite(speedUp) || speedUp < 1.3) return {};
  return {
    successfulPatterns: [`Running ${names(worked)} in parallel was ${round(speedUp, 1)}x faster than in sequence.`],
    suggestedSettings: [{ type: "parallel", agents: worked.map(({ id }) => id) }],
    newInsights: [
      `Parallel execution of ${names(worked)} works well for ${unique(worked.flatMap(topicsOf)).join(", ")} tasks.`,
    ],
  };
}

/** Nearly the same output, or a like one on the same topic. */
function duplicatesIn({ agents }: Task): Finding[] {
  const words = agents.map(({ output = "" }) => new Set(tokensOf(output)));
  return agents.flatMap((agent, at) => {
    const topicWith = (other: AgentRun) => agent.topics?.find((topic) => other.topics?.includes(topic));
    const repeats = (other: AgentRun, index: number) =>
      other.id !== agent.id &&
      (words[at]?.size ?? 0) >= 2 &&
      overlap(words[at] ?? new Set(), words[index] ?? new Set()) >= (topicWith(other) ? 0.5 : 0.75);
    const first = agents.slice(0, at).find(repeats);
    if (!first) return [];
    const topic = topicWith(first);
    const issue = `${names([first, agent])} duplicated work${topic ? ` on ${topic}` : ""}.`;
    return {
      ...issueOf(issue),
      suggestedChanges: [
        `Have ${names([first, agent])} check shared memory before starting, so that they do not duplicate work.`,
      ],
      suggestedSettings: [{ type: "share-context", agents: [first.id, agent.id] }],
    };
  });
}

function routingOf({ success, agents }: Task): Finding {
  const routed = success ? agents.filter((agent) => agent.success && agent.topics?.length) : [];
  return { successfulPatterns: routed.map((agent) => `Routing ${topicsOf(agent).join(", ")} to ${agent.id} worked.`) };
}
