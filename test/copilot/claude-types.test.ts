import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { LOGS, MIGRATION_TASK, PORT_ERROR } from "../agent/support.js";
import { runCli } from "../support/cli.js";
import { published } from "../support/published.js";
import { createRepo } from "../support/repo.js";
import { tempDir } from "../support/temp.js";

const TYPES = published("claude-types");

/** What the compiler has against each value, as a literal of that type. It objects to unknown keys too. */
function faultsOf(values: [type: string, value: unknown][]): string[] {
  const file = join(tempDir(), "values.ts");
  copyFileSync(TYPES, join(file, "../sdk.d.ts"));
  const lines = values.map(([type, value], at) => `const v${at}: sdk.${type} = ${JSON.stringify(value)};`);
  writeFileSync(file, ['import type * as sdk from "./sdk";', ...lines].join("\n"));
  const program = ts.createProgram([file], { strict: true, skipLibCheck: true, types: [] });
  return ts.getPreEmitDiagnostics(program).map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, " "));
}

describe("Claude Code's published types", () => {
  it("fit the events that the hook takes, its answers, and what init writes", async () => {
    const repo = createRepo(LOGS);
    const base = { session_id: "s", transcript_path: "t.jsonl", cwd: repo.dir };
    const events = [
      { ...base, hook_event_name: "UserPromptSubmit", prompt: MIGRATION_TASK, source: "user" },
      {
        ...base,
        hook_event_name: "PostToolUseFailure",
        tool_name: "Bash",
        tool_input: { command: "npm run preview" },
        tool_use_id: "1",
        error: `Exit code 1\n${PORT_ERROR}`,
      },
    ];
    const values: [string, unknown][] = [];
    for (const event of events) {
      const { json } = await runCli(["hook"], { stdin: JSON.stringify(event) });
      values.push(
        ["HookInput", event],
        ["SyncHookJSONOutput", json],
        [`${event.hook_event_name}HookSpecificOutput`, json.hookSpecificOutput],
      );
    }
    repo.write({ ".playbook-refine/checks.yml": "checks: [{ id: a, rule: No b., forbid: b }]", "a.txt": "b" });
    const stop = { ...base, session_id: repo.dir, hook_event_name: "Stop", stop_hook_active: false };
    const { json: sentBack } = await runCli(["hook"], { stdin: JSON.stringify(stop) });
    values.push(["HookInput", stop], ["SyncHookJSONOutput", sentBack]);
    values.push(["HookInput", { ...base, hook_event_name: "SessionStart", source: "compact" }]);
    await runCli(["init", "--agent", "claude"], { cwd: repo.dir });
    const { hooks } = repo.readJson(".claude/settings.json");
    values.push(
      ['Settings["hooks"]', hooks],
      ["HookEvent[]", Object.keys(hooks)],
      ["McpStdioServerConfig", repo.readJson(".mcp.json").mcpServers["playbook-refine"]],
    );
    expect(faultsOf(values)).toEqual([]);
  });

  it("refuse an answer in Copilot's form", () => {
    expect(faultsOf([["SyncHookJSONOutput", { additionalContext: "A lesson" }]])).toEqual([
      expect.stringContaining("additionalContext"),
    ]);
  });
});
