import { type Command, Option } from "commander";
import { BLOCKED, reflectKind, type ReflectRequest } from "../coaching/request.js";
import { reflectOnFeedback } from "../commands/feedback.js";
import { guide, type GuideOptions } from "../commands/guide.js";
import { reflect } from "../commands/reflect.js";
import { reflectOnTask } from "../commands/task.js";
import { OUTCOMES, type PublicReflection } from "../domain/reflection.js";
import { feedbackText, taskText } from "../render/coaching.js";
import { examples, positiveInteger, respond, someText, writeLine } from "./io.js";

/** A flag that is given twice keeps both texts. */
const gathered = (value: string, earlier: string | undefined) =>
  earlier ? `${earlier.replace(/[^.!?]$/, "$&.")} ${value}` : value;

const noteText = ({ file, line, cycle }: PublicReflection) => `Recorded at ${file}:${line}, as cycle ${cycle}.`;

async function runReflect(flags: ReflectRequest & { failOnBlocking?: boolean }, command: Command): Promise<void> {
  const request = reflectKind(flags);
  if (request.kind === "task") await respond(command, (options) => reflectOnTask({ ...options, ...request }), taskText);
  else if (request.kind === "note") await respond(command, (options) => reflect({ ...options, ...request }), noteText);
  else {
    const own = { ...request, settings: { failOnBlocking: flags.failOnBlocking } };
    const { failed } = await respond(command, (options) => reflectOnFeedback({ ...options, ...own }), feedbackText);
    if (!failed) return;
    writeLine(process.stderr, `error: ${BLOCKED}`);
    process.exitCode = 1;
  }
}

export function addReflectCommands(program: Command): void {
  program
    .command("reflect")
    .description("record a reflection, a validator's feedback, or a multi-agent task")
    .option("--role <R>", "who reflects", someText)
    .addOption(new Option("--outcome <O>", "how the work ended (default: success)").choices(OUTCOMES))
    .option("--worked <T>", "what worked", gathered)
    .option("--improve <T>", "what to do better", gathered)
    .option("--lesson <T>", "what was learned", gathered)
    .option("--cycle <N>", "the cycle, if your team numbers its own", positiveInteger)
    .option("--feedback <FILE>", "a validator's feedback, as JSON; - reads standard input")
    .option("--passed", "the stage passed: the feature's pending records become APPLIED")
    .option("--feature <F>", "the feature that the feedback is on", someText)
    .option("--stage <S>", "its stage", someText)
    .option("--iteration <N>", "its iteration", positiveInteger)
    .option("--db <FILE>", "also write the feedback to this forged.db (Node 22.13 or later)")
    .option("--fail-on-blocking", "exit with 1 if an item is blocking")
    .option("--task <FILE>", "the record of a multi-agent task, as JSON")
    .addHelpText(
      "after",
      examples(
        'reflect --role dev --outcome partial --improve "Run the linter before pushing."',
        "reflect --feedback review.json --feature checkout --stage DESIGN --iteration 2",
        "reflect --passed --feature checkout --stage DESIGN",
        "reflect --task task.json --json",
      ),
    )
    .action(runReflect);

  program
    .command("guide [TASK...]")
    .description("before a task: the lessons that bear on it, as Markdown for a prompt")
    .option("--role <R>", "who will do it")
    .option("--feature <F>", "the feature")
    .option("--stage <S>", "the stage")
    .option("--validator <V>", "who will review it")
    .addHelpText(
      "after",
      examples(
        'guide --role backend "Add a migration for gift cards"',
        "guide --feature checkout --stage DESIGN --json",
      ),
    )
    .action(async (words: string[], flags: GuideOptions, command: Command) => {
      const run = (options: GuideOptions) => guide({ ...options, ...flags, task: words.join(" ") });
      await respond(command, run, ({ guidance }) => guidance);
    });
}
