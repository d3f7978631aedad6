import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ON_WINDOWS } from "./process.js";
import { tempDir } from "./temp.js";

export interface ProgramCall {
  prompt: string;
  args: string[];
  cwd: string;
  files: string[];
  env: Record<string, string>;
}

/** An executable that notes how it was called, and then runs `script` as CommonJS. */
export function modelProgram(script: string, name = "model.cjs") {
  const dir = tempDir();
  const [path, record] = [join(dir, name), join(dir, "calls.jsonl")];
  const preamble = `#!/usr/bin/env node
const fs = require("node:fs");
const prompt = fs.readFileSync(0, "utf8");
const call = { prompt, args: process.argv.slice(2), cwd: process.cwd(), files: fs.readdirSync("."), env: process.env };
fs.appendFileSync(${JSON.stringify(record)}, JSON.stringify(call) + "\\n");
`;
  writeFileSync(path, preamble + script, { mode: 0o755 });
  // As npm installs a program there.
  if (ON_WINDOWS) writeFileSync(`${path}.cmd`, `@node "${path}" %*\r\n`);
  const calls = (): ProgramCall[] =>
    (existsSync(record) ? readFileSync(record, "utf8").trim().split("\n") : []).map((line) => JSON.parse(line));
  return { dir, path, calls };
}
