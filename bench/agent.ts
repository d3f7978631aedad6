// What a coding agent waits for: the hook, on each prompt and each failed command, and the server's start.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { LOG, repositoryWith, scratch, stampedLines, versionsOf } from "./logs.js";
import { CLI, cli, fastestOf, ratio, report } from "./measure.js";

/** A warm hook may take this many times what `--version` takes. */
const HOOK_BAR = 2;
const START_BAR_SECONDS = 1;
const ROUNDS = 7;

const ERROR = "listen EADDRINUSE: address already in use";
const KNOWN = {
  role: "role1",
  reflection: { lessonLearned: `When the preview server stops with "${ERROR}", run \`npm run preview:stop\` first.` },
};
const EVENTS = {
  prompt: { hook_event_name: "UserPromptSubmit", prompt: "Validate the cache before the preview server stops" },
  "failed command": { hook_event_name: "PostToolUseFailure", tool_name: "Bash", error: `Exit code 1\nError: ${ERROR}` },
};

function overBar(bar: string): void {
  console.error(`  That is over the bar of ${bar}.`);
  process.exitCode = 1;
}

export function hook(): void {
  const env = { PLAYBOOK_REFINE_CACHE: scratch() };
  for (const commits of [50, 2000]) {
    const dir = repositoryWith(LOG, versionsOf([...stampedLines(commits - 1), `${JSON.stringify(KNOWN)}\n`]));
    cli(dir, ["hook", "--prepare"], { env });
    console.log(`A warm hook, on a log with ${commits} commits:`);
    for (const [name, event] of Object.entries(EVENTS)) {
      // In turns, so that a busy spell of the machine hits both alike.
      const rounds = Array.from({ length: ROUNDS }, () => {
        const answered = cli(dir, ["hook"], { env, input: JSON.stringify({ ...event, session_id: randomUUID() }) });
        if (!answered.stdout.includes("preview:stop")) throw new Error(`The hook gave no lesson for a ${name}.`);
        return { answered, version: cli(dir, ["--version"], { env }) };
      });
      const least = (run: "answered" | "version", measure: "seconds" | "cpuSeconds") =>
        Math.min(...rounds.map((round) => round[run][measure]));
      const [seconds, version] = [least("answered", "seconds"), least("version", "seconds")];
      const cpu = ratio(least("answered", "cpuSeconds"), least("version", "cpuSeconds"), 2);
      report(
        `  ${name}`,
        seconds,
        `${ratio(seconds, version, 2)} the ${version.toFixed(2)} s of --version; CPU ${cpu}`,
      );
      if (seconds > HOOK_BAR * version) overBar(`${HOOK_BAR}×`);
    }
  }
}

export async function server(): Promise<void> {
  const params = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "bench", version: "1" } };
  const seconds = await fastestOf(ROUNDS, async () => {
    const child = spawn(process.execPath, [CLI, "mcp"], { cwd: scratch() });
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params })}\n`);
    await once(child.stdout, "data");
    child.stdin.end();
  });
  report("mcp, until it answers initialize", seconds);
  if (seconds > START_BAR_SECONDS) overBar(`${START_BAR_SECONDS} s`);
}
