// Usage: npm run bench [-- [PART...] [REPOSITORY...]]. PARTS, below, has the names; without any, all run.
// With a clone that keeps a rotation.json, history and retros are timed on that. Only audit and check take several.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { reflections } from "../dist/index.js";
import { cacheFolder } from "../src/files/cache.js";
import { modelSource } from "../src/models/weights.js";
import { hook, hookBehind, server, stop } from "./agent.js";
import { audit } from "./audit.js";
import { chores } from "./chores.js";
import { backTest } from "./checks.js";
import { coldJournal, journalCommits, ownLogCommits } from "./commits.js";
import { discovery } from "./discovery.js";
import { HOSTILE } from "./hostile.js";
import { folderWith, logOf, ROTATION, rotatingLog, scratch } from "./logs.js";
import { cli, fastestOf, ratio, report } from "./measure.js";

const PARTS = {
  history,
  "own-log": ownLogCommits,
  journal: journalCommits,
  "cold-journal": coldJournal,
  retro,
  sizes,
  task,
  discovery,
  hostile,
  audit: (): void => audit(repositories),
  chores,
  check: (): Promise<void> => backTest(repositories),
  hook,
  "hook-behind": hookBehind,
  stop,
  server,
};

const words = process.argv.slice(2);
const named = words.filter((word) => Object.hasOwn(PARTS, word));
const repositories: string[] = words.filter((word) => !named.includes(word));
const [repository] = repositories;
if (!repositories.every(existsSync) || (repositories.length > 1 && !["audit", "check"].includes(named.join()))) {
  const parts = Object.keys(PARTS).join(", ");
  console.error(`Name any of these parts: ${parts}. Name at most one repository, or several for audit or check alone.`);
  process.exit(2);
}

// The library reads this too, and the benchmark leaves nothing but the model in the user's cache.
const userEnv = { ...process.env };
process.env.PLAYBOOK_REFINE_CACHE = scratch();

const teamLog = () => repository ?? rotatingLog(500);

/** A cache that holds the model and nothing else. The download is not timed. */
async function coldCache() {
  await modelSource({}, ".", userEnv, { warn: console.warn, progress: console.log }).load();
  const cache = scratch();
  cpSync(join(cacheFolder(userEnv), "models"), join(cache, "models"), { recursive: true });
  return { PLAYBOOK_REFINE_CACHE: cache };
}

async function history() {
  const team = teamLog();
  const git = (...args: string[]) => execFileSync("git", args, { cwd: team, encoding: "utf8" });
  const baseline = await fastestOf(2, () => {
    for (const commit of git("log", "--format=%H", "--", ROTATION).trim().split("\n"))
      JSON.parse(git("show", `${commit}:${ROTATION}`));
  });
  const batched = await fastestOf(3, () => {
    process.env.PLAYBOOK_REFINE_CACHE = scratch();
    return reflections({ dir: team });
  });
  const indexed = await fastestOf(3, () => reflections({ dir: team }));
  report("history: one git show for each revision", baseline);
  report("history: ours, with cleaning and following edits", batched, `${ratio(baseline, batched)} faster`);
  report("history: ours, from the index", indexed, `${ratio(baseline, indexed)} faster`);
}

async function retro() {
  const [team, env] = [teamLog(), await coldCache()];
  const cold = cli(team, ["retro", "--dry-run"], { env });
  const warm = cli(team, ["retro", "--dry-run"], { env });
  report("retro, cold", cold.seconds, `${cold.megabytes.toFixed(0)} MB`);
  report("retro, warm", warm.seconds, `${warm.megabytes.toFixed(0)} MB, ${ratio(cold.seconds, warm.seconds)} faster`);
  const listing = await fastestOf(3, () => cli(team, ["reflections"], { env }));
  const detecting = await fastestOf(3, () => cli(team, ["detect"], { env }));
  report("reflections", listing);
  report("detect, warm", detecting, `${ratio(detecting, listing)} reflections`);
}

async function sizes() {
  const env = await coldCache();
  const logs = [1000, 10_000, 100_000].map((size) => ({ size, dir: logOf(size) }));
  const runs = {
    "retro, warm": { args: ["retro", "--dry-run"], env },
    "detect --lookback all, lexical": {
      args: ["detect", "--lookback", "all"],
      env: { PLAYBOOK_REFINE_ENGINE: "lexical" },
    },
  };
  for (const [name, { args, env: given }] of Object.entries(runs)) {
    let last = 0;
    for (const { size, dir } of logs) {
      if (given === env) cli(dir, args, { env });
      const { seconds, megabytes } = cli(dir, args, { env: given });
      report(
        `${name}, ${size} reflections`,
        seconds,
        `${megabytes.toFixed(0)} MB${last ? `, ${ratio(seconds, last)} the last` : ""}`,
      );
      last = seconds;
    }
  }
}

async function task() {
  const env = await coldCache();
  const agents = ["a", "b", "c"].map((id) => ({ id, success: id !== "c", durationMs: 30_000, topics: ["research"] }));
  const record = JSON.stringify({ taskId: "t", query: "Research a topic", success: true, durationMs: 30_000, agents });
  report("reflect --task, three agents, no model", cli(logOf(1000), ["reflect", "--task", record], { env }).seconds);
}

function hostile() {
  console.log("Under a heap of 512 MB:");
  const node = ["--max-old-space-size=512"];
  for (const [name, { files, status }] of Object.entries(HOSTILE)) {
    const run = cli(folderWith(files()), ["detect"], { node, status, env: { PLAYBOOK_REFINE_ENGINE: "lexical" } });
    const setting = /limits\.\w+/.exec(run.stderr)?.[0];
    if (status && !setting) throw new Error(`${name} was refused without naming a setting.`);
    report(`  ${name}`, run.seconds, `${run.megabytes.toFixed(0)} MB, ${setting ?? "read"}`);
  }
}

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores`);
for (const [name, part] of Object.entries(PARTS)) if (!named.length || named.includes(name)) await part();
