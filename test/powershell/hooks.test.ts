import { renameSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { init } from "../../src/index.js";
import { HOOK_FILES, hookCommand, LOGS, PORT_ERROR, PORT_FIX } from "../agent/support.js";
import { type RunOptions, run } from "../support/process.js";
import { createRepo } from "../support/repo.js";
import { tempDir } from "../support/temp.js";

const POWERSHELL = process.env.POWERSHELL;
if (!POWERSHELL) throw new Error("Run these with: npm run test:powershell");

const QUIET = { POWERSHELL_TELEMETRY_OPTOUT: "1", POWERSHELL_UPDATECHECK: "Off" };
const inPowerShell = (command: string, options: RunOptions) =>
  run(POWERSHELL, ["-NoProfile", "-NonInteractive", "-Command", command], {
    ...options,
    env: { ...QUIET, ...options.env },
  });

const shell = { tool_name: "PowerShell", tool_input: { command: "npm run preview" } };
const FAILURES = {
  claude: { hook_event_name: "PostToolUseFailure", ...shell, error: `Exit code 1\r\n${PORT_ERROR}\r\n` },
  codex: { hook_event_name: "PostToolUse", ...shell, tool_name: "Bash", tool_response: PORT_ERROR },
  copilot: { hook_event_name: "PostToolUse", ...shell, tool_name: "Bash", tool_response: PORT_ERROR },
  cursor: { hook_event_name: "postToolUseFailure", tool_name: "Shell", error_message: PORT_ERROR },
};

// Windows PowerShell 5 hands arguments to a program as "Legacy" does.
it.each(Object.keys(HOOK_FILES).flatMap((agent) => ["Standard", "Legacy"].map((passing) => [agent, passing])))(
  "runs the hook that is registered for %s (%s arguments)",
  async (agent, passing) => {
    const repo = createRepo({ ...LOGS, "src/a.js": "" });
    await init({ dir: repo.dir, agents: [agent] });
    const command = hookCommand(repo, agent, FAILURES[agent].hook_event_name);
    const root = join(tempDir(), "Zoë's $work (1)");
    renameSync(repo.dir, root);
    const cwd = ["claude", "codex"].includes(agent) ? join(root, "src") : root;
    const ended = await inPowerShell(`$PSNativeCommandArgumentPassing = '${passing}'; ${command}`, {
      cwd,
      env: agent === "claude" ? { CLAUDE_PROJECT_DIR: root } : {},
      stdin: `\uFEFF${JSON.stringify({ ...FAILURES[agent], cwd })}\r\n`,
    });
    expect(ended).toEqual({ code: 0, stderr: "", stdout: expect.stringContaining(PORT_FIX) });
  },
);

it("is silent where there is no launcher", async () => {
  const repo = createRepo();
  await init({ dir: repo.dir, agents: ["claude"] });
  const ended = await inPowerShell(hookCommand(repo, "claude", "Stop"), { stdin: "{}" });
  expect(ended).toEqual({ code: 0, stdout: "", stderr: "" });
});
