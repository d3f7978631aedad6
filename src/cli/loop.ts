import { type Command, Option } from "commander";
import {
  detect,
  type DetectOptions,
  type DetectResult,
  reflections,
  type ReflectionsResult,
} from "../commands/detect.js";
import { explainLog } from "../commands/explain.js";
import { init } from "../commands/init.js";
import { replay } from "../commands/replay.js";
import { report } from "../commands/report.js";
import { retro } from "../commands/retro.js";
import { AGENT_NAMES, type AgentName, agentNamed } from "../domain/agents.js";
import type { InitResult } from "../domain/results.js";
import { explanationText } from "../render/explanation.js";
import { initText } from "../render/init.js";
import { replayText } from "../render/replay.js";
import { patternsText, reflectionsText, runText } from "../render/terminal.js";
import { examples, fraction, positiveInteger, respond, responding, someText } from "./io.js";

const NO_HISTORY = ["--no-history", "leave out entries that are no longer in the files"] as const;

/** The flag may be repeated, or name several with commas between. */
const agentList = (value: string, earlier: AgentName[] = []) => [...earlier, ...value.split(",").map(agentNamed)];

const reflectionsIn = (result: ReflectionsResult) => reflectionsText(result.reflections);

export function addLoopCommands(program: Command): void {
  program
    .command("init")
    .description("show stale lines, forgotten chores and recurring lessons, and write the workflows")
    .option("--add-instruction", "tell agents, in the instruction file, to record reflections")
    .option(
      "--agent <NAME>",
      `only register the MCP server, the hook and a skill: ${AGENT_NAMES.join(", ")}`,
      agentList,
    )
    .option("--dry-run", "write nothing")
    .addHelpText("after", examples("init", "init --agent claude", "init --add-instruction", "init --copilot"))
    .action(async ({ addInstruction, agent }: { addInstruction?: boolean; agent?: AgentName[] }, command: Command) => {
      const asked = { addInstruction, isThroughNpx: process.env.npm_command === "exec" };
      const text = (result: InitResult) => initText(result, asked);
      await respond(command, (options) => init({ ...options, addInstruction, agents: agent }), text);
    });

  program
    .command("reflections")
    .description("list what the logs say, with what git history still holds")
    .option(...NO_HISTORY)
    .option("--explain <FILE>", "show what is taken from each part of a file, and why the rest is not", someText)
    .addHelpText(
      "after",
      examples("reflections", "reflections --explain LEARNINGS.md", "-C ../service reflections --no-history --json"),
    )
    .action(async ({ explain: file, history }: { history: boolean; explain?: string }, command: Command) => {
      if (file !== undefined) await respond(command, (options) => explainLog({ ...options, file }), explanationText);
      else await respond(command, (options) => reflections({ ...options, history }), reflectionsIn);
    });

  program
    .command("detect")
    .description("list the lessons that recur, the best first")
    .option(...NO_HISTORY)
    .option("--lookback <N|all>", "take each role's last N reflections", (value) =>
      value === "all" ? value : positiveInteger(value),
    )
    .option("--min-confidence <X>", "leave out patterns below this confidence", fraction)
    .option("--all", "list the less promising patterns too; --json always does")
    .addHelpText("after", examples("detect", "detect --lookback all --min-confidence 0.7 --json"))
    .action(async ({ all, ...flags }: DetectOptions & { all?: boolean }, command: Command) => {
      const text = (result: DetectResult) => patternsText(result, all);
      await respond(command, (options) => detect({ ...options, ...flags }), text);
    });

  program
    .command("retro")
    .description("run the whole loop, and propose amendments")
    .option("--dry-run", "show the plan and write nothing")
    .option("--if-due", "only if everyCycles or afterReflections in the settings says so")
    .addOption(new Option("--delivery <kind>", "with --repo: how proposals reach GitHub").choices(["pr", "issue"]))
    .addHelpText("after", examples("retro --dry-run", "retro", "retro --repo OWNER/NAME --delivery issue"))
    .action(responding(retro, runText));

  program
    .command("replay")
    .description("run the retro through the repository's past, and count what was learned again; writes nothing")
    .option("--every <N>", "a retro after every N reflections (default: at most 40 retros)", positiveInteger)
    .addHelpText("after", examples("replay", "-C ../service replay --every 10 --json"))
    .action(responding(replay, replayText));

  program
    .command("report")
    .description("write the report, as one HTML file")
    .option("--out <FILE>", "where to write it", "playbook-report.html")
    .addHelpText("after", examples("report --out report.html"))
    .action(responding(report, ({ file }) => `Wrote ${file}`));
}
