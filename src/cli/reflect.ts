import { type Command, Option } from "commander";
import { reflect, type ReflectOptions } from "../commands/reflect.js";
import { OUTCOMES } from "../domain/reflection.js";
import { examples, positiveInteger, respond, someText } from "./io.js";

export function addReflectCommands(program: Command): void {
  program
    .command("reflect")
    .description("record a reflection")
    .requiredOption("--role <R>", "who reflects", someText)
    .addOption(new Option("--outcome <O>", "how the work ended (default: success)").choices(OUTCOMES))
    .option("--worked <T>", "what worked")
    .option("--improve <T>", "what to do better")
    .option("--lesson <T>", "what was learned")
    .option("--cycle <N>", "the cycle, if your team numbers its own", positiveInteger)
    .addHelpText("after", examples('reflect --role dev --outcome partial --improve "Run the linter before pushing."'))
    .action(async (flags: ReflectOptions, command: Command) => {
      await respond(
        command,
        (options) => reflect({ ...options, ...flags }),
        ({ file, line, cycle }) => `Recorded at ${file}:${line}, as cycle ${cycle}.`,
      );
    });
}
