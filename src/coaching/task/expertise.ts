import { round } from "../../domain/collections.js";
import type { StoredTask } from "./result.js";

export interface Expertise {
  agent: string;
  topic: string;
  /** From 0 to 1; 0.5 before any task. */
  score: number;
  tasks: number;
}

export const UNKNOWN = 0.5;

/** Worked out from the log each time, so that there is no second store to keep in step. The best come first. */
export function expertiseFrom(tasks: readonly StoredTask[]): Expertise[] {
  const table = new Map<string, Expertise>();
  for (const { result } of tasks) {
    for (const [agent, deltas] of Object.entries(result.expertiseUpdates)) {
      for (const [topic, delta] of Object.entries(deltas)) {
        const key = JSON.stringify([agent, topic]);
        const { score = UNKNOWN, tasks: count = 0 } = table.get(key) ?? {};
        table.set(key, { agent, topic, score: round(Math.min(1, Math.max(0, score + delta))), tasks: count + 1 });
      }
    }
  }
  return [...table.values()].sort((a, b) => b.score - a.score);
}
