import type { Command } from "commander";
import { InputError } from "../domain/errors.js";
import { examples, optionsOf } from "./io.js";

export function addAgentCommands(program: Command): void {
  program
    .command("mcp")
    .description("serve guide, reflect and the retro to a coding agent, over MCP on standard input and output")
    .addHelpText("after", examples("init --agent claude", "-C ../service mcp"))
    .action(async (_, command: Command) => {
      if (command.optsWithGlobals<{ repo?: string }>().repo !== undefined)
        throw new InputError("mcp works on the checkout alone, and the Action delivers. Leave out --repo.");
      (await import("../agent/mcp/server.js")).serve(optionsOf(command), program.version() ?? "");
    });

  program
    .command("hook")
    .description("answer one event of a coding agent, on standard input, with lessons or with the checks that it broke")
    .option("--prepare", "take no event, and read the logs' history so that the next need not")
    .addHelpText("after", examples("init --agent claude", "hook < event.json"))
    .action(async ({ prepare }: { prepare?: boolean }, command: Command) => {
      const options = optionsOf(command);
      if (prepare) await (await import("../commands/hook.js")).prepareHook(options);
      else await (await import("../agent/hook/main.js")).runHook(options);
    });
}

/** Whether the command is `hook`, even in arguments that cannot be parsed. */
export function callsHook(program: Command, args: readonly string[]): boolean {
  const takesValue = (flag = "") =>
    program.options.some(({ required, short, long }) => required && (flag === short || flag === long));
  // An unknown flag may have a value, so the command is the first word that names one.
  const commands = program.commands.map((command) => command.name());
  return args.find((arg, at) => commands.includes(arg) && !takesValue(args[at - 1])) === "hook";
}
