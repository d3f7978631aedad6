import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { PROJECT_ROOT, run } from "../support/process.js";
import { tempDir } from "../support/temp.js";

export const nodeOf = (major: number) =>
  process.versions.node.startsWith(`${major}.`)
    ? process.execPath
    : execFileSync(`${PROJECT_ROOT}/.ci/node`, [`${major}`], { encoding: "utf8" }).trim();

/** The bundled CLI on another version of Node. */
export const cliOn = (major: number, dir: string, args: string[], env = {}) =>
  run(nodeOf(major), [`${PROJECT_ROOT}/dist/cli.js`, "-C", dir, "--json", ...args], { env });

async function npm(cwd: string, ...args: string[]): Promise<string> {
  const { code, stdout, stderr } = await run("npm", [...args, "--offline", "--no-audit", "--no-update-notifier"], {
    cwd,
  });
  expect(code, stderr).toBe(0);
  return stdout;
}

/** A new project that has installed the packed tarball, and nothing else. */
export async function withPackageInstalled(): Promise<string> {
  const [packed, home] = [tempDir(), tempDir()];
  const [{ filename }] = JSON.parse(await npm(PROJECT_ROOT, "pack", "--json", "--pack-destination", packed));
  writeFileSync(join(home, "package.json"), "{}");
  await npm(home, "install", join(packed, filename));
  return home;
}
