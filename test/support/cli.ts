import { join } from "node:path";
import { PROJECT_ROOT, run, type Finished, type RunOptions } from "./process.js";

/** Runs the bundled CLI. `json` is its parsed output, or undefined if that is not one JSON document. */
export async function runCli(args: string[], options?: RunOptions): Promise<Finished & { json: any }> {
  const finished = await run(process.execPath, [join(PROJECT_ROOT, "dist/cli.js"), ...args], options);
  try {
    return { ...finished, json: JSON.parse(finished.stdout) };
  } catch {
    return { ...finished, json: undefined };
  }
}
