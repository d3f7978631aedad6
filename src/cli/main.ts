import { Command, CommanderError } from "commander";
import { codeOf, InputError, messageOf } from "../domain/errors.js";
import { readPackageFile } from "../files/package.js";
import { redact } from "../text/clean.js";
import { inertJson } from "../text/escape.js";
import { addAgentCommands, callsHook } from "./agent.js";
import { addAmendmentCommands } from "./amendments.js";
import { addAuditCommands } from "./audit.js";
import { examples, writeLine } from "./io.js";
import { addLoopCommands } from "./loop.js";
import { addReflectCommands } from "./reflect.js";

function buildProgram(): Command {
  const { version, description } = JSON.parse(readPackageFile("package.json")) as {
    version: string;
    description: string;
  };
  const program = new Command("playbook-refine")
    .description(description)
    .version(version)
    .option("-C <DIR>", "work in this folder")
    .option("--json", "print one JSON document")
    .option("--config <FILE>", "the settings (default: .github/playbook-refine.yml)")
    .option("--repo <OWNER/NAME>", "work on GitHub, with GITHUB_TOKEN")
    .option(
      "--learn-from <LIST>",
      "any of logs, commits, reviews and ci; the last two need --repo (default: logs,commits)",
    )
    .option("--model <NAME>", "the chat model, with OPENAI_API_KEY, OPENAI_BASE_URL or --copilot")
    .option("--model-command <CMD>", "a program as the chat model: prompt on stdin, answer on stdout")
    .option("--copilot", "GitHub Copilot CLI as the chat model, which is billed; with init, in the workflow")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ writeErr: (text) => writeLine(process.stderr, text.trimEnd()) })
    .showHelpAfterError("Add --help for the options and examples.")
    .addHelpText("after", examples("audit", "replay", "init", "retro --dry-run", "amendments approve amend-12-dev-001"))
    .exitOverride();
  addLoopCommands(program);
  addAuditCommands(program);
  addAmendmentCommands(program);
  addReflectCommands(program);
  addAgentCommands(program);
  return program;
}

/** Gives the exit status: 0 done, 1 failed, 2 bad usage, settings or input. */
export async function main(args: readonly string[]): Promise<number> {
  // A reader such as `head` may leave early.
  process.stdout.on("error", (error) => {
    if (codeOf(error) !== "EPIPE") throw error;
  });
  const program = buildProgram();
  try {
    await program.parseAsync(args, { from: "user" });
    return Number(process.exitCode ?? 0);
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return 0;
    if (!(error instanceof CommanderError)) writeLine(process.stderr, `error: ${messageOf(error)}`);
    // An agent takes status 2 from a hook as an order to drop the person's prompt.
    if (callsHook(program, args)) return 0;
    if (args.includes("--json")) process.stdout.write(`${inertJson({ error: redact(messageOf(error)) })}\n`);
    return error instanceof CommanderError || error instanceof InputError ? 2 : 1;
  }
}
