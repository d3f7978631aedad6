import { execFileSync } from "node:child_process";
import { PROJECT_ROOT, run } from "../support/process.js";

export const nodeOf = (major: number) =>
  process.versions.node.startsWith(`${major}.`)
    ? process.execPath
    : execFileSync(`${PROJECT_ROOT}/.ci/node`, [`${major}`], { encoding: "utf8" }).trim();

/** The bundled CLI on another version of Node. */
export const cliOn = (major: number, dir: string, args: string[], env = {}) =>
  run(nodeOf(major), [`${PROJECT_ROOT}/dist/cli.js`, "-C", dir, "--json", ...args], { env });
