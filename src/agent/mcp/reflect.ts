import { z } from "zod";
import { FEEDBACK } from "../../coaching/feedback/input.js";
import { badInput, type InputKind } from "../../coaching/input.js";
import { reflectKind } from "../../coaching/request.js";
import { TASK } from "../../coaching/task/input.js";
import { reflectOnFeedback } from "../../commands/feedback.js";
import { reflect } from "../../commands/reflect.js";
import { reflectOnTask } from "../../commands/task.js";
import { InputError, OptionError, type Spelling } from "../../domain/errors.js";
import { OUTCOMES } from "../../domain/reflection.js";
import { withWarnings } from "../../render/agent-views.js";
import { feedbackText, taskText } from "../../render/coaching.js";
import type { Options } from "../../workspace/options.js";
import { type Tool, tool } from "./tool.js";

const text = (description: string) => z.string().optional().describe(description);
const object = z.looseObject({});

const input = z.strictObject({
  role: text("Who reflects, such as backend; agent will do. Needed with worked, improve or lesson."),
  outcome: z.enum(OUTCOMES).optional().describe("How the work ended. Default: success."),
  worked: text("What worked."),
  improve: text("What to do better."),
  lesson: text("What to do next time, and why. Quote the error, if there was one."),
  feedback: z
    .union([z.array(object), object, z.string()])
    .optional()
    .describe(`A validator's feedback, to get guidance for the retry. For example: ${FEEDBACK.example}`),
  passed: z.boolean().optional().describe("The feature has passed its stage, which settles the feedback on it."),
  feature: text("Needed with feedback or passed."),
  stage: text("The feature's stage."),
  iteration: z.int().min(1).optional().describe("Which attempt the feedback is on."),
  task: z
    .union([object, z.string()])
    .optional()
    .describe(`The record of a finished multi-agent task. For example: ${TASK.example}`),
});

const AS_ARGUMENTS: Spelling = { option: (name) => `"${name}"`, call: (_, options) => JSON.stringify(options) };

export const reflectTool = (options: Options): Tool =>
  tool({
    name: "reflect",
    description:
      "Records in the repository's log one of three things: what you learned (role, with worked, improve or lesson), a validator's feedback, or a multi-agent task. Record what will matter again, not what you did. Commit the log with your work.",
    input,
    readOnly: false,
    run: (args) =>
      record(args, options).catch((error: unknown) => {
        throw error instanceof OptionError ? new InputError(error.wordedWith(AS_ARGUMENTS)) : error;
      }),
  });

async function record({ feedback, task, ...rest }: z.output<typeof input>, options: Options): Promise<string> {
  const request = reflectKind({ ...rest, feedback: asJson(feedback, FEEDBACK), task: asJson(task, TASK) });
  if (request.kind === "note") {
    const { file, line } = await reflect({ ...options, ...request });
    return `Recorded at ${file}:${line}.`;
  }
  if (request.kind === "task") {
    const result = await reflectOnTask({ ...options, ...request });
    return withWarnings(taskText(result), result.warnings);
  }
  const result = await reflectOnFeedback({ ...options, ...request });
  return withWarnings(feedbackText(result), result.warnings);
}

/** The commands take any other string for a path, and "-" for standard input, which here carries the protocol. */
function asJson(value: object | string | undefined, kind: InputKind): string | undefined {
  if (typeof value !== "string") return value && JSON.stringify(value);
  if (/^\s*[[{]/.test(value)) return value;
  throw badInput(kind, `give the ${kind.name} itself as JSON, not a path or a sentence`);
}
