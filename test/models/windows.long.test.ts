import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { copilotTransport } from "../../src/models/copilot.js";
import { modelProgram } from "../support/model-program.js";
import { tempDir } from "../support/temp.js";
import { chatOn } from "./ask.js";

// The library that finds programs looks at the platform once, as it loads. A stand-in takes the place of cmd.exe.
it.skipIf(process.platform === "win32")("hands npm's copilot.cmd to the command shell on Windows", async () => {
  const event = { type: "assistant.message", data: { content: '{"n": 2}' } };
  const shell = modelProgram(`console.log(${JSON.stringify(JSON.stringify(event))})`);
  const bin = tempDir();
  writeFileSync(join(bin, "copilot.cmd"), "@echo off\r\n");
  vi.stubEnv("comspec", shell.path);
  const { platform } = process;
  Object.defineProperty(process, "platform", { value: "win32" });
  onTestFinished(() => void Object.defineProperty(process, "platform", { value: platform }));

  // Windows parts the folders at ";", and the stand-in finds Node after the ":".
  const env = { PATH: `${bin};:${dirname(process.execPath)}`, PATHEXT: ".exe;.cmd" };
  const { count, warnings } = chatOn(copilotTransport({}, { cwd: bin, env, timeoutSeconds: 60 }));
  expect([await count(), warnings]).toEqual([2, []]);
  expect(shell.calls()[0].args.at(-1)).toMatch(/copilot\.cmd.*--available-tools=none/);
});
