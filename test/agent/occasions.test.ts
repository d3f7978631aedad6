import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { personsWordsIn } from "../../src/agent/hook/prompt.js";
import { runCli } from "../support/cli.js";
import { createRepo, type Files } from "../support/repo.js";
import { tempDir } from "../support/temp.js";
import { LOGS, MIGRATION_TASK, MIGRATIONS, PORT_ERROR, PORT_FIX } from "./support.js";

function conversation(files: Files = LOGS, base: object = { session_id: "s" }) {
  const repo = createRepo(files);
  const env = { PLAYBOOK_REFINE_CACHE: tempDir() };
  async function send(hook_event_name: string, more: object = {}) {
    const stdin = JSON.stringify({ hook_event_name, cwd: repo.dir, ...base, ...more });
    const { stdout, stderr } = await runCli(["hook"], { env, stdin });
    expect(stderr).toBe("");
    return stdout;
  }
  return { repo, send, prompt: (prompt: string, more = {}) => send("UserPromptSubmit", { prompt, ...more }) };
}

const REMINDER = `<system-reminder>\n${MIGRATION_TASK}\n</system-reminder>`;

describe("a message from the harness", () => {
  it.each([
    [REMINDER, undefined, undefined],
    [`<task-notification>\n<id>1</id>\n</task-notification>\n${REMINDER}\n`, "sdk", undefined],
    ['<peer_note from="a">Quote: <peer_note>b</peer_note> c</peer_note>', undefined, undefined],
    ["<note>An open <note> is quoted</note>", undefined, undefined],
    ["Go on", "system", undefined],
    ["Go on", "some_new_kind", undefined],
    ["Go on", "schedule_wakeup", "Go on"],
    [`${REMINDER}\nRename it\n${REMINDER}`, "user", "Rename it"],
    [`Return Array<string>\n${REMINDER}`, undefined, "Return Array<string>"],
    ["<task>Rename it</task>", "user", "<task>Rename it</task>"],
    ["", undefined, ""],
  ])("is told from a person's words: %j (%s)", (message, source, words) => {
    expect(personsWordsIn(message, source)).toBe(words);
  });

  it("uses up no lesson, alone or attached to a prompt", async () => {
    const { prompt } = conversation();
    expect([await prompt(REMINDER), await prompt(`Yes\n${REMINDER}`)]).toEqual(["", ""]);
    expect(await prompt(`<reminder>${"Be brief. ".repeat(200)}</reminder>${MIGRATION_TASK}`)).toContain(MIGRATIONS);
  });

  const CHECKS = { ".playbook-refine/checks.yml": "checks: [{ id: no-sleep, rule: Never sleep., forbid: sleep }]" };

  it("does not pass off the agent's changes as a person's, even in a new worktree", async () => {
    const { repo, prompt, send } = conversation(CHECKS);
    await prompt("Go");
    const cwd = join(tempDir(), "tree");
    repo.git("worktree", "add", cwd);
    writeFileSync(join(cwd, "a.js"), "sleep(1)\n");
    await prompt(REMINDER, { cwd });
    await prompt("The build has ended", { source: "system", cwd });
    expect(await send("Stop", { cwd })).toContain("a.js:1: Never sleep.");
  });

  it.each([{}, { source: "system" }])("that comes first shows what was there before: %j", async (more) => {
    const { repo, prompt, send } = conversation(CHECKS);
    repo.write({ "mine.js": "sleep(1)\n" });
    await prompt("<task>Add a migration</task>", more);
    repo.write({ "a.js": "sleep(2)\n" });
    expect(JSON.parse(await send("Stop")).reason).toMatch(/stay:\n- a\.js:1: .*$/);
  });
});

describe("a lesson comes again", () => {
  it("after a compaction of that conversation, and not when it is resumed", async () => {
    const { prompt, send } = conversation();
    expect(await prompt(MIGRATION_TASK)).toContain(MIGRATIONS);
    await send("SessionStart", { source: "resume" });
    await send("SessionStart", { source: "compact", agent_id: "subagent" });
    expect(await prompt(MIGRATION_TASK)).toBe("");
    expect(await send("SessionStart", { source: "compact" })).toBe("");
    expect(await prompt(MIGRATION_TASK)).toContain(MIGRATIONS);
    await send("PreCompact");
    expect(await prompt(MIGRATION_TASK)).toContain(MIGRATIONS);
  });

  it("in Cursor, which gets one only for a failed command", async () => {
    const { send } = conversation(LOGS, { conversation_id: "c" });
    const failure = { tool_name: "Shell", error_message: PORT_ERROR, failure_type: "error" };
    const answer = { additional_context: expect.stringContaining(PORT_FIX) };
    expect(await send("beforeSubmitPrompt", { prompt: PORT_ERROR })).toBe("");
    expect(await send("postToolUseFailure", { ...failure, failure_type: "permission_denied" })).toBe("");
    expect(JSON.parse(await send("postToolUseFailure", failure))).toEqual(answer);
    expect(await send("postToolUseFailure", failure)).toBe("");
    await send("preCompact");
    expect(JSON.parse(await send("postToolUseFailure", failure))).toEqual(answer);
  });
});
