// Usage: npm run bench [-- REPOSITORY]. With a clone that keeps a rotation.json, history and retros are timed on that.
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { reflections } from "../dist/index.js";
import { modelSource } from "../src/models/weights.js";
import { HOSTILE } from "./hostile.js";
import { folderWith, logOf, ROTATION, rotatingLog, scratch } from "./logs.js";
import { cli, fastestOf, ratio, report } from "./measure.js";
import { cacheFolder } from "../src/files/cache.js";

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores`);
const team = process.argv[2] ?? rotatingLog(500);

const git = (...args: string[]) => execFileSync("git", args, { cwd: team, encoding: "utf8" });
const baseline = await fastestOf(2, () => {
  for (const commit of git("log", "--format=%H", "--", ROTATION).trim().split("\n"))
    JSON.parse(git("show", `${commit}:${ROTATION}`));
});
const batched = await fastestOf(3, () => reflections({ dir: team }));
report("history: one git show for each revision", baseline);
report("history: ours, with cleaning and following edits", batched, `${ratio(baseline, batched)} faster`);

// Cold means no vectors. The download is not timed.
await modelSource({}, ".", process.env, { warn: console.warn, progress: console.log }).load();
const env = { PLAYBOOK_REFINE_CACHE: scratch() };
cpSync(join(cacheFolder(process.env), "models"), join(env.PLAYBOOK_REFINE_CACHE, "models"), { recursive: true });
const cold = cli(team, ["retro", "--dry-run"], { env });
const warm = cli(team, ["retro", "--dry-run"], { env });
report("retro, cold", cold.seconds, `${cold.megabytes.toFixed(0)} MB`);
report("retro, warm", warm.seconds, `${warm.megabytes.toFixed(0)} MB, ${ratio(cold.seconds, warm.seconds)} faster`);
const listing = await fastestOf(3, () => cli(team, ["reflections"]));
const detecting = await fastestOf(3, () => cli(team, ["detect"], { env }));
report("reflections", listing);
report("detect, warm", detecting, `${ratio(detecting, listing)} reflections`);

const logs = [1000, 10_000, 100_000].map((size) => ({ size, dir: logOf(size) }));
const RUNS = {
  "retro, warm": { args: ["retro", "--dry-run"], env },
  "detect --lookback all, lexical": {
    args: ["detect", "--lookback", "all"],
    env: { PLAYBOOK_REFINE_ENGINE: "lexical" },
  },
};
for (const [name, { args, env: given }] of Object.entries(RUNS)) {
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

const agents = ["a", "b", "c"].map((id) => ({ id, success: id !== "c", durationMs: 30_000, topics: ["research"] }));
const task = JSON.stringify({ taskId: "t", query: "Research a topic", success: true, durationMs: 30_000, agents });
report("reflect --task, three agents, no model", cli(logOf(1000), ["reflect", "--task", task]).seconds);

console.log("Under a heap of 512 MB:");
const node = ["--max-old-space-size=512"];
for (const [name, { files, status }] of Object.entries(HOSTILE)) {
  const run = cli(folderWith(files()), ["detect"], { node, status, env: { PLAYBOOK_REFINE_ENGINE: "lexical" } });
  const setting = /limits\.\w+/.exec(run.stderr)?.[0];
  if (status && !setting) throw new Error(`${name} was refused without naming a setting.`);
  report(`  ${name}`, run.seconds, `${run.megabytes.toFixed(0)} MB, ${setting ?? "read"}`);
}
