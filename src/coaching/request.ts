import { InputError, OptionError } from "../domain/errors.js";
import type { Outcome } from "../domain/reflection.js";

/** The flags of `reflect`, or the Action's inputs of the same names. */
export interface ReflectRequest {
  role?: string;
  outcome?: Outcome;
  worked?: string;
  improve?: string;
  lesson?: string;
  cycle?: number;
  feedback?: string;
  passed?: boolean;
  feature?: string;
  stage?: string;
  iteration?: number;
  db?: string;
  task?: string;
}

export const BLOCKED = "The feedback is blocking, and failOnBlocking is set. It was stored; retry with the guidance.";

/** Tells which of the three kinds of reflection is meant, and refuses a mix, of which a part would be dropped. */
export function reflectKind(request: ReflectRequest) {
  const { role, feedback, passed, task, worked, improve, lesson } = request;
  const asked = Object.entries({
    feedback,
    passed: passed ? true : undefined,
    task,
    "worked, improve or lesson": worked ?? improve ?? lesson,
  }).filter(([, value]) => value !== undefined);
  if (asked.length > 1)
    throw new InputError(
      `reflect takes one thing at a time, but got ${asked.map(([name]) => name).join(" and ")}. Call it once for each.`,
    );
  if (task !== undefined) return { ...request, kind: "task", task } as const;
  if (feedback !== undefined || passed) return { ...request, kind: "feedback", feedback: feedback ?? "[]" } as const;
  if (role === undefined)
    throw new OptionError(
      ({ option }) =>
        `reflect needs ${option("role")} with some text, or ${option("feedback")}, ${option("passed")} or ${option("task")}.`,
    );
  return { ...request, kind: "note", role } as const;
}
