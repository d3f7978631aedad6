import { z } from "zod";
import { oneLine } from "../../text/clean.js";
import { truncate } from "../../text/format.js";
import { checked, type InputKind } from "../input.js";

export const TASK: InputKind = {
  name: "task",
  example:
    '{"taskId": "t1", "query": "Plan a trip", "success": true, "durationMs": 9000, "agents": [{"id": "researcher", "success": true, "durationMs": 8000, "topics": ["travel"]}]}',
};

const text = (length: number) => z.string().transform((value) => truncate(oneLine(value), length));
const name = z
  .union([z.string(), z.number()])
  .transform((value) => truncate(oneLine(String(value)), 100))
  .pipe(z.string().min(1, "must not be empty"));
const note = z.union([text(500), z.record(z.string(), z.unknown())]);

const agent = z.object({
  id: name,
  success: z.boolean(),
  durationMs: z.number().min(0),
  error: text(500).optional(),
  output: z
    .unknown()
    .transform((value) => truncate(oneLine(typeof value === "string" ? value : JSON.stringify(value)), 2000))
    .optional(),
  topics: z.array(name.transform((topic) => topic.toLowerCase())).optional(),
});

const task = z.object({
  taskId: name,
  query: text(2000),
  success: z.boolean(),
  durationMs: z.number().min(0),
  agents: z.array(agent).max(200),
  events: z.array(note).default([]),
  conflicts: z.array(note).default([]),
});

export type TaskInput = z.input<typeof task>;
export type Task = z.infer<typeof task>;
export type AgentRun = Task["agents"][number];

export const taskOf = (value: unknown): Task => checked(task, value, TASK);
