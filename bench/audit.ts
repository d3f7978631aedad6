// A cold audit: of the repositories that are named, and of synthetic ones with more commits or more references.
import { execFileSync } from "node:child_process";
import { basename, resolve } from "node:path";
import { scratch } from "./logs.js";
import { cli, ratio, report } from "./measure.js";

const BAR = { seconds: 5, megabytes: 300, growth: 10 };
const [COMMITS, MODULES] = [500, 40];

const upTo = (count: number) => Array.from({ length: count }, (_, at) => at);
const pathOf = (module: number) => `src/part${module % 10}/module${module}.ts`;
const codeOf = (module: number, version: number) =>
  `export function loadModule${module}() {\n  return ${version};\n}\n`;
const put = (path: string, text: string) => `M 644 inline ${path}\ndata ${Buffer.byteLength(text)}\n${text}\n`;

/** The playbook names each module's file, function and script. A quarter of the modules go, at even steps through history. */
function synthetic(commits: number, modules: number): { dir: string; stale: number } {
  const doomed = upTo(modules).filter((module) => module % 4 === 0);
  const endOf = new Map(doomed.map((module, at) => [1 + Math.floor((at * (commits - 1)) / doomed.length), module]));
  const living = new Set(upTo(modules));
  const manifest = () => {
    const scripts = Object.fromEntries([...living].map((module) => [`build:m${module}`, `tsc ${pathOf(module)}`]));
    return put("package.json", JSON.stringify({ scripts }, null, 2));
  };
  const rule = (module: number) =>
    `- Call \`loadModule${module}\` from \`${pathOf(module)}\`, and run \`npm run build:m${module}\`.\n`;
  const changeAt = (commit: number) => {
    if (commit === 0) {
      const code = upTo(modules).map((module) => put(pathOf(module), codeOf(module, 0)));
      return [put("AGENTS.md", upTo(modules).map(rule).join("")), manifest(), ...code].join("");
    }
    const gone = endOf.get(commit);
    if (gone !== undefined) {
      living.delete(gone);
      return `D ${pathOf(gone)}\n${manifest()}`;
    }
    const edited = [...living][commit % living.size];
    return put(pathOf(edited), codeOf(edited, commit));
  };
  const stream = upTo(commits).map(
    (at) =>
      `commit refs/heads/main\ncommitter Bench <bench@example.com> ${1_700_000_000 + 3600 * at} +0000\ndata 0\n${changeAt(at)}`,
  );
  const dir = scratch();
  execFileSync("git", ["init", "-q", "-b", "main"], { cwd: dir });
  execFileSync("git", ["fast-import", "--quiet"], { cwd: dir, input: stream.join("") });
  execFileSync("git", ["reset", "-q", "--hard"], { cwd: dir });
  return { dir, stale: 3 * doomed.length };
}

function coldAudit(dir: string) {
  const run = cli(dir, ["audit"], { env: { PLAYBOOK_REFINE_CACHE: scratch() }, status: [0, 1] });
  // A failure exits with 1 too.
  const { findings, error } = JSON.parse(run.stdout);
  if (error) throw new Error(`${dir}: ${error}`);
  return { ...run, found: findings.length, note: `${run.megabytes.toFixed(0)} MB, ${findings.length} findings` };
}

function overTheBar(bar: string): void {
  console.error(`  That is over the bar of ${bar}.`);
  process.exitCode = 1;
}

function syntheticAudit(commits: number, modules: number, baseline?: number): number {
  const { dir, stale } = synthetic(commits, modules);
  const { seconds, found, note } = coldAudit(dir);
  if (found !== stale) throw new Error(`The audit found ${found} of ${stale} stale references.`);
  const growth = baseline ? `, ${ratio(seconds, baseline)} the first` : "";
  report(`  ${commits} commits, ${3 * modules} references`, seconds, note + growth);
  if (baseline && seconds > BAR.growth * baseline) overTheBar(`${BAR.growth}×`);
  return seconds;
}

export function audit(repositories: readonly string[]): void {
  console.log("A cold audit, with the peak memory of our process:");
  for (const dir of repositories) {
    const { seconds, megabytes, note } = coldAudit(dir);
    report(`  ${basename(resolve(dir))}`, seconds, note);
    if (seconds > BAR.seconds || megabytes > BAR.megabytes) overTheBar(`${BAR.seconds} s and ${BAR.megabytes} MB`);
  }
  const baseline = syntheticAudit(COMMITS, MODULES);
  syntheticAudit(10 * COMMITS, MODULES, baseline);
  syntheticAudit(COMMITS, 10 * MODULES, baseline);
}
