// What a coding agent waits for: the hook, on each prompt, command and stop, and the server's start.
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith, growingJournal, JOURNAL, LOG, repositoryWith, scratch, stampedLines, versionsOf } from "./logs.js";
import { CLI, cli, fastestOf, overBar, ratio, report } from "./measure.js";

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

type Round = Record<"answered" | "version", ReturnType<typeof cli>>;

/** In turns, so that a busy spell of the machine hits both alike. */
function compare(name: string, sessions: readonly string[], round: (session: string) => Round): void {
  const rounds = sessions.map(round);
  const least = (run: keyof Round, measure: "seconds" | "cpuSeconds") =>
    Math.min(...rounds.map((each) => each[run][measure]));
  const [seconds, version] = [least("answered", "seconds"), least("version", "seconds")];
  const cpu = ratio(least("answered", "cpuSeconds"), least("version", "cpuSeconds"), 2);
  report(`  ${name}`, seconds, `${ratio(seconds, version, 2)} the ${version.toFixed(2)} s of --version; CPU ${cpu}`);
  if (seconds > HOOK_BAR * version) overBar(`${HOOK_BAR}×`);
}

export function hook(): void {
  const env = { PLAYBOOK_REFINE_CACHE: scratch() };
  for (const commits of [50, 2000]) {
    const dir = repositoryWith(LOG, versionsOf([...stampedLines(commits - 1), `${JSON.stringify(KNOWN)}\n`]));
    cli(dir, ["hook", "--prepare"], { env });
    console.log(`A warm hook, on a log with ${commits} commits:`);
    for (const [name, event] of Object.entries(EVENTS)) {
      const sessions = Array.from({ length: ROUNDS }, () => randomUUID());
      compare(name, sessions, (session_id) => {
        const answered = cli(dir, ["hook"], { env, input: JSON.stringify({ ...event, session_id }) });
        if (!answered.stdout.includes("preview:stop")) throw new Error(`The hook gave no lesson for a ${name}.`);
        return { answered, version: cli(dir, ["--version"], { env }) };
      });
    }
  }
}

/** Each round has a cache of its own, since its first event leaves the next less to do. */
export function hookBehind(): void {
  const known = Buffer.from(`## 2023-01-01 - Preview\n**Learning:** ${KNOWN.reflection.lessonLearned}\n\n`);
  const dir = repositoryWith(
    JOURNAL,
    growingJournal(1000, 400).map((version) => Buffer.concat([known, version])),
  );
  const checkOut = (commit: string) => execFileSync("git", ["checkout", "-q", commit], { cwd: dir });
  for (const isIndexed of [false, true]) {
    console.log(`The hook on 1,000 entries, ${isIndexed ? "with 90 unread commits" : "with no index"}:`);
    const caches = Array.from({ length: 3 }, scratch);
    checkOut("main~90");
    for (const cache of isIndexed ? caches : [])
      cli(dir, ["hook", "--prepare"], { env: { PLAYBOOK_REFINE_CACHE: cache } });
    checkOut("main");
    // A file in the place of the locks keeps the background from catching up.
    for (const cache of caches) {
      rmSync(join(cache, "locks"), { recursive: true, force: true });
      writeFileSync(join(cache, "locks"), "");
    }
    const events = {
      "first prompt": EVENTS.prompt,
      "next prompt": EVENTS.prompt,
      "failed command": EVENTS["failed command"],
    };
    for (const [name, event] of Object.entries(events)) {
      compare(name, caches, (cache) => {
        const env = { PLAYBOOK_REFINE_CACHE: cache };
        const version = cli(dir, ["--version"], { env });
        const answered = cli(dir, ["hook"], { env, input: JSON.stringify({ ...event, session_id: randomUUID() }) });
        if (!answered.stdout.includes("preview:stop")) throw new Error(`The hook gave no lesson for a ${name}.`);
        return { answered, version };
      });
    }
  }
}

const CHECKS = Array.from({ length: 50 }, (_, at) => ({
  ...{ id: `check-${at}`, rule: `Keep rule ${at}.`, in: [at % 2 ? "src/**/*.ts" : "src/**"] },
  ...([{ also: [`docs/${at}.md`] }, { ran: `npm run task${at}` }][at % 10] ?? { forbid: `\\blegacy${at}\\(` }),
}));

/** 500 files of 200 lines, in 50 of which an agent rewrites 20 lines, and breaks a rule. */
export function stop(): void {
  const env = { PLAYBOOK_REFINE_CACHE: scratch() };
  const code = (edited: number, last = "") =>
    Array.from({ length: 200 }, (_, at) => `export const value${at} = compute(${at < edited ? "next" : "old"}, ${at});`)
      .concat(last)
      .join("\n");
  const paths = Array.from({ length: 500 }, (_, at) => `src/part${at % 20}/file${at}.ts`);
  const dir = folderWith({
    ...Object.fromEntries(paths.map((path) => [path, code(0)])),
    "AGENTS.md": "- Start from `value1` in `src/part1/file1.ts`.\n",
    ".playbook-refine/checks.yml": JSON.stringify({ checks: CHECKS }, undefined, 2),
  });
  const identity = ["-c", "user.name=Bench", "-c", "user.email=bench@example.com"];
  for (const args of [["init"], ["add", "."], ["commit", "-m", "Start"]])
    execFileSync("git", [...identity, ...args], { cwd: dir, stdio: "pipe" });
  const send = (hook_event_name: string, session_id: string) =>
    cli(dir, ["hook"], { env, input: JSON.stringify({ hook_event_name, session_id }) });
  const sessions = Array.from({ length: ROUNDS }, () => randomUUID());
  for (const session of sessions) send("UserPromptSubmit", session);
  for (const [at, path] of paths.slice(0, 50).entries()) writeFileSync(join(dir, path), code(20, `legacy${at}();\n`));

  console.log("With 50 checks and 50 changed files:");
  compare("stop", sessions, (session) => {
    const answered = send("Stop", session);
    if (!answered.stdout.includes("[check-2]")) throw new Error("The hook gave no violation.");
    return { answered, version: cli(dir, ["--version"], { env }) };
  });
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
