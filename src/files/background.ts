import { spawn, type SpawnOptions } from "node:child_process";
import { join } from "node:path";
import { packageRoot } from "./package.js";

/** Starts our own command line so that it outlives this process. Nobody learns how it ends. */
export function startInBackground(args: readonly string[], where: Pick<SpawnOptions, "cwd" | "env">): void {
  const cli = join(packageRoot(), "dist", "cli.js");
  spawn(process.execPath, [cli, ...args], { ...where, detached: true, stdio: "ignore", windowsHide: true })
    .on("error", () => undefined)
    .unref();
}
