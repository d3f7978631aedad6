// What the source `commits` adds to a warm retro, with a short history and with a long one.
import { execFileSync } from "node:child_process";
import { scratch } from "./logs.js";
import { cli, fastestOf, report } from "./measure.js";

const MOST_SECONDS = 1;

const put = (path: string, text: string) => `M 644 inline ${path}\ndata ${text.length}\n${text}\n`;

/** Every twentieth commit makes up for the formatting. */
function forgetful(commits: number): string {
  const stream = Array.from({ length: commits }, (_, at) => {
    const message = at % 20 ? `Change part ${at}` : "Fix formatting";
    const manifest = at ? "" : put("package.json", '{"scripts":{"format":"prettier --write ."}}');
    const header = `commit refs/heads/main\ncommitter Bench <bench@example.com> ${1_300_000_000 + 3600 * at} +0000`;
    return `${header}\ndata ${message.length}\n${message}\n${manifest}${put(`src/p${at % 10}/m${at % 200}.ts`, `${at}`)}`;
  });
  const dir = scratch();
  execFileSync("git", ["init", "-q", "-b", "main"], { cwd: dir });
  execFileSync("git", ["fast-import", "--quiet"], { cwd: dir, input: stream.join("") });
  execFileSync("git", ["reset", "-q", "--hard"], { cwd: dir });
  return dir;
}

export async function chores(): Promise<void> {
  console.log("What commits add to a retro:");
  for (const commits of [1000, 100_000]) {
    const dir = forgetful(commits);
    const retro = (sources: string) =>
      cli(dir, ["retro", "--dry-run", "--learn-from", sources], { env: { PLAYBOOK_REFINE_ENGINE: "lexical" } });
    if (!retro("logs,commits").stdout.includes("npm run format")) throw new Error("The chore was not found.");
    const without = await fastestOf(3, () => retro("logs"));
    const added = (await fastestOf(3, () => retro("logs,commits"))) - without;
    report(`  ${commits} commits`, added, `on top of ${without.toFixed(2)} s`);
    if (added > MOST_SECONDS) process.exitCode = 1;
  }
}
