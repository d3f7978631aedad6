import { z } from "zod";
import { isRecord, uniqueBy } from "../../domain/collections.js";
import { overlap, tokensOf } from "../../text/tokens.js";
import type { Task } from "./input.js";

const setting = z.discriminatedUnion("type", [
  z.object({ type: z.literal("timeout"), agent: z.string(), timeoutMs: z.number() }),
  z.object({ type: z.literal("prefer-agent"), topic: z.string(), agent: z.string() }),
  z.object({ type: z.literal("parallel"), agents: z.array(z.string()) }),
  z.object({ type: z.literal("share-context"), agents: z.array(z.string()) }),
]);

/** A suggested change that an orchestrator can apply without reading prose. */
export type SuggestedSetting = z.infer<typeof setting>;

const texts = z.array(z.string());
const reasons = z.array(z.tuple([z.string(), z.string()]));

const result = z.object({
  taskId: z.string(),
  overallSuccess: z.boolean(),
  taskDurationMs: z.number(),
  agentsInvolved: texts,
  successfulPatterns: texts,
  /** Pairs of an agent and the reason. */
  effectiveAgents: reasons,
  failurePatterns: texts,
  ineffectiveAgents: reasons,
  coordinationIssues: texts,
  suggestedChanges: texts,
  suggestedSettings: z.array(setting),
  /** From agent to topic to the change in expertise. */
  expertiseUpdates: z.record(z.string(), z.record(z.string(), z.number())),
  newInsights: texts,
  analysis: z.enum(["model", "facts"]),
});

export type TaskReflection = z.infer<typeof result>;

/** What one fact of a task adds to its reflection. */
export type Finding = Partial<
  Pick<
    TaskReflection,
    | "successfulPatterns"
    | "failurePatterns"
    | "coordinationIssues"
    | "suggestedChanges"
    | "suggestedSettings"
    | "newInsights"
  >
>;

export interface StoredTask {
  query: string;
  result: TaskReflection;
}

/** A reflection on a task as a line of `reflections.jsonl`. Each pattern, change and insight is a statement of its own. */
export function taskLine(
  reflection: TaskReflection,
  { query }: Task,
  role: string,
  now: Date,
): Record<string, unknown> {
  const { taskId, overallSuccess, successfulPatterns, suggestedChanges, newInsights, ineffectiveAgents, ...rest } =
    reflection;
  const field = (list: string[]) => (list.length > 1 ? list : list[0]);
  const outcome = !overallSuccess ? "blocked" : ineffectiveAgents.length ? "partial" : "success";
  const said = {
    outcome,
    whatWorked: field(successfulPatterns),
    whatToImprove: field(suggestedChanges),
    lessonLearned: field(newInsights),
  };
  return {
    role,
    timestamp: now.toISOString(),
    reflection: said,
    taskId,
    query,
    task: { overallSuccess, ineffectiveAgents, ...rest },
  };
}

function taskIn(line: unknown): StoredTask | undefined {
  if (!isRecord(line) || !isRecord(line.task) || !isRecord(line.reflection)) return undefined;
  const list = (value: unknown) => [value ?? []].flat();
  const { whatWorked, whatToImprove, lessonLearned } = line.reflection;
  const said = {
    successfulPatterns: list(whatWorked),
    suggestedChanges: list(whatToImprove),
    newInsights: list(lessonLearned),
  };
  const { data } = result.safeParse({ ...line.task, ...said, taskId: line.taskId });
  return data && { query: typeof line.query === "string" ? line.query : "", result: data };
}

/** Leaves out the insights that are stored already, in these or nearly these words. */
export function withoutKnownInsights(reflection: TaskReflection, earlier: readonly StoredTask[]): TaskReflection {
  const known = earlier.flatMap((each) => each.result.newInsights).map((insight) => new Set(tokensOf(insight)));
  const newInsights = reflection.newInsights.filter((insight) => {
    const words = new Set(tokensOf(insight));
    return !known.some((other) => overlap(words, other) >= 0.85) && known.push(words);
  });
  return { ...reflection, newInsights };
}

/** Two branches may both have recorded a task, so its id counts once here too. */
export const tasksIn = (lines: readonly unknown[]): StoredTask[] =>
  uniqueBy(
    lines.flatMap((line) => taskIn(line) ?? []),
    ({ result }) => result.taskId,
  );
