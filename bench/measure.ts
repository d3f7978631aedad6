import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const REPORT_MEMORY = `data:text/javascript,process.on("exit",()=>console.error("\\npeak",process.resourceUsage().maxRSS))`;

/** Runs the bundled CLI in a process of its own. */
export function cli(dir: string, args: string[], { env = {}, node = [] as string[], status = 0 } = {}) {
  const start = performance.now();
  const run = spawnSync(process.execPath, [...node, `--import=${REPORT_MEMORY}`, CLI, "-C", dir, "--json", ...args], {
    env: { ...process.env, OPENAI_API_KEY: "", OPENAI_BASE_URL: "", ...env },
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const seconds = (performance.now() - start) / 1000;
  if (run.status !== status || run.stderr.includes("Falling back"))
    throw new Error(`${args.join(" ")}: ${run.stderr.slice(-2000)}`);
  return { seconds, megabytes: Number(/peak (\d+)\s*$/.exec(run.stderr)?.[1]) / 1024, stderr: run.stderr };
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

export const ratio = (a: number, b: number) => `${(a / b).toFixed(1)}×`;
