import { spawn } from "node:child_process";
import { join } from "node:path";
import { packageRoot } from "./package.js";

/** Starts our own command line so that it outlives this process. Nobody learns how it ends. */
export function startInBackground(args: readonly string[]): void {
  const cli = join(packageRoot(), "dist", "cli.js");
  spawn(process.execPath, [cli, ...args], { detached: true, stdio: "ignore", windowsHide: true })
    .on("error", () => undefined)
    .unref();
}
