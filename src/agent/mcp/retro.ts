import { z } from "zod";
import { type AskingStep, type RetroStep, startAgentRetro } from "../../commands/agent-retro.js";
import { InputError, messageOf } from "../../domain/errors.js";
import { retroOutcome, taskInParts } from "../../render/agent-retro.js";
import type { Options } from "../../workspace/options.js";
import { type Tool, tool } from "./tool.js";

interface OpenTask extends AskingStep {
  parts: string[];
  /** The numbers of the parts that were not handed out yet. */
  unread: Set<number>;
}

const START = "Call retro_read with no arguments to start.";

/** The two tools of a retro in which the agent is the model. One retro is open at a time. */
export function retroTools(options: Options): Tool[] {
  const answers = new Map<string, unknown>();
  let open: OpenTask | undefined;

  async function follow(stepping: Promise<RetroStep>): Promise<string> {
    const before = open;
    open = undefined;
    const step = await stepping;
    if ("result" in step) {
      answers.clear();
      return retroOutcome(step.result, step.isHandedOver);
    }
    const parts = taskInParts(step.question, step.saved);
    const isSame = before?.question.id === step.question.id && before.parts.length === parts.length;
    open = { ...step, parts, unread: isSame ? before.unread : new Set(parts.map((_, at) => at + 1)) };
    return handOut(open, 1);
  }

  async function read(part: number | undefined): Promise<string> {
    if (part !== undefined && open) return handOut(open, part);
    if (part !== undefined && part > 1) throw new InputError(`No retro is open. ${START}`);
    return follow(startAgentRetro(options, answers));
  }

  async function take(id: string, answer: string): Promise<string> {
    if (!open) throw new InputError(`No retro is open: it has ended, or the server was restarted. ${START}`);
    if (id !== open.question.id)
      throw new InputError(
        `The open task is "${open.question.id}", not "${id}". Call retro_read with part 1 to see it.`,
      );
    if (open.unread.size)
      throw new InputError(`Read all parts first. Call retro_read with part ${[...open.unread].join(", then ")}.`);
    return follow(accepted(open, answer));
  }

  return [
    tool({
      name: "retro_read",
      description:
        "Runs a retro with you as the reader: hands out the repository's log, in parts, with the task of finding the lessons that recur. Call it with no arguments to start. Each result says what to call next.",
      input: z.strictObject({ part: z.int().min(1).optional().describe("The part of the open task to read.") }),
      // With too few entries to read, the retro ends at once, and records what it found.
      readOnly: false,
      run: ({ part }) => read(part),
    }),
    tool({
      name: "retro_answer",
      description:
        "Takes your answer to the task from retro_read, checks it against the log, and records the rules that pass as pending amendments, for a person to decide on. It may send back the rules that failed, or give you a further task.",
      input: z.strictObject({
        id: z.string().describe("The id of the task."),
        answer: z.union([z.looseObject({}), z.string()]).describe("The JSON object that the task asks for."),
      }),
      readOnly: false,
      run: ({ id, answer }) => take(id, typeof answer === "string" ? answer : JSON.stringify(answer)),
    }),
  ];
}

function handOut({ parts, unread }: OpenTask, part: number): string {
  const text = parts[part - 1];
  if (text === undefined) throw new InputError(`There is no part ${part}. The last is part ${parts.length}.`);
  unread.delete(part);
  return text;
}

function accepted(task: OpenTask, answer: string): Promise<RetroStep> {
  try {
    return task.answer(answer);
  } catch (error) {
    const schema = JSON.stringify(task.question.prompt.schema);
    throw new InputError(
      `The answer was not taken: ${messageOf(error)}. The task is still open: call retro_answer again, with JSON that fits ${schema}`,
    );
  }
}
