import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const REPORT_MEMORY = `data:text/javascript,process.on("exit",()=>console.error("\\npeak",process.resourceUsage().maxRSS))`;

/** Only a shell can tell the CPU time of a process together with that of its git calls. */
const REPORT_CPU = '"$@"; status=$?; times >&3; exit $status';

function cpuSecondsIn(times: string): number {
  const parts = [...times.matchAll(/(\d+)m([\d.]+)s/g)];
  return parts.reduce((total, [, minutes, seconds]) => total + 60 * Number(minutes) + Number(seconds), 0);
}

interface CliOptions {
  env?: Record<string, string>;
  node?: string[];
  /** The exit status, or those, of a run that counts. */
  status?: number | number[];
  input?: string;
}

/** Runs the bundled CLI in a process of its own. */
export function cli(dir: string, args: string[], { env = {}, node = [], status = 0, input = "" }: CliOptions = {}) {
  const start = performance.now();
  const command = [process.execPath, ...node, `--import=${REPORT_MEMORY}`, CLI, "-C", dir, "--json", ...args];
  const run = spawnSync("sh", ["-c", REPORT_CPU, "sh", ...command], {
    input,
    stdio: ["pipe", "pipe", "pipe", "pipe"],
    env: { ...process.env, OPENAI_API_KEY: "", OPENAI_BASE_URL: "", ...env },
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const seconds = (performance.now() - start) / 1000;
  if (![status].flat().includes(run.status ?? -1) || run.stderr.includes("Falling back"))
    throw new Error(`${args.join(" ")}: ${run.stderr.slice(-2000)}`);
  const megabytes = Number(/peak (\d+)\s*$/.exec(run.stderr)?.[1]) / 1024;
  return { seconds, cpuSeconds: cpuSecondsIn(run.output[3] ?? ""), megabytes, stdout: run.stdout, stderr: run.stderr };
}

export async function fastestOf(times: number, work: () => unknown): Promise<number> {
  let best = Infinity;
  for (let round = 0; round < times; round++) {
    const start = performance.now();
    await work();
    best = Math.min(best, (performance.now() - start) / 1000);
  }
  return best;
}

export function report(name: string, seconds: number, note = ""): void {
  console.log(`${name.padEnd(56)}${seconds.toFixed(2).padStart(7)} s  ${note}`);
}

export function overBar(bar: string): void {
  console.error(`  That is over the bar of ${bar}.`);
  process.exitCode = 1;
}

export const ratio = (a: number, b: number, digits = 1) => `${(a / b).toFixed(digits)}×`;
