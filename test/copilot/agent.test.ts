import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { LOGS, MIGRATION_TASK, MIGRATIONS, PORT_ERROR, PORT_FIX } from "../agent/support.js";
import { lessonIn, RULE } from "../models/support.js";
import { jsonl } from "../support/builders.js";
import { runCli } from "../support/cli.js";
import { lintLog, LOG_FILE, STATE_FILE } from "../support/lint-log.js";
import { type Reply, startModelServer, streamed } from "../support/model-server.js";
import { run } from "../support/process.js";
import { createRepo, type Files } from "../support/repo.js";
import { tempDir } from "../support/temp.js";

const COPILOT = process.env.COPILOT_CLI;
if (!COPILOT) throw new Error("Run these with: npm run test:copilot");

const calling = (name: string, args: object) =>
  streamed(
    { tool_calls: [{ index: 0, id: "1", type: "function", function: { name, arguments: JSON.stringify(args) } }] },
    "tool_calls",
  );

/**
 * One conversation with the real CLI, in a subfolder of a repository that `init --agent` has set up. It is offline,
 * with an empty home and none of the developer's variables. `script` sees the tools' results so far.
 */
async function converse(
  files: Files,
  agents: string,
  prompt: string,
  script: (results: string[], said: string) => Reply,
) {
  const repo = createRepo({ ...files, "src/a.js": "" });
  const setUp = await runCli(["init", "--agent", agents], { cwd: repo.dir });
  expect(setUp.code, setUp.stderr).toBe(0);

  const resultsIn = ({ messages }) => messages.filter(({ role }) => role === "tool").map(({ content }) => content);
  const { baseUrl, requests } = await startModelServer(({ body }) =>
    script(resultsIn(body), JSON.stringify(body.messages)),
  );
  const HOME = tempDir();
  mkdirSync(join(HOME, ".copilot"));
  writeFileSync(join(HOME, ".copilot/config.json"), JSON.stringify({ trustedFolders: [repo.dir] }));
  const flags = ["--allow-all-tools", "--no-auto-update", "--disable-builtin-mcps", "--model", "scripted"];
  const env = { HOME, COPILOT_OFFLINE: "true", COPILOT_PROVIDER_BASE_URL: baseUrl };
  const { code, stderr } = await run(realpathSync(COPILOT!), ["-p", prompt, ...flags], { cwd: repo.path("src"), env });
  expect(code, stderr).toBe(0);
  return { repo, first: requests[0].body, last: requests.at(-1)!.body, results: resultsIn(requests.at(-1)!.body) };
}

describe("the real Copilot CLI, set up by init --agent", () => {
  it.each(["copilot", "claude,copilot"])("calls guide, and hears the hook once (%s)", async (agents) => {
    const steps = [
      calling("playbook-refine-guide", { task: "Store currency amounts for invoices" }),
      calling("bash", { command: `echo "${PORT_ERROR}"; false`, description: "Start the preview" }),
    ];
    const { first, results } = await converse(LOGS, agents, MIGRATION_TASK, ({ length }) => steps[length] ?? "Done.");
    expect(JSON.stringify(first.messages).split(MIGRATIONS)).toHaveLength(2);
    expect(JSON.stringify(first)).toContain("playbook-retro");
    expect(results).toEqual([expect.stringContaining("as integer cents"), expect.stringContaining(PORT_FIX)]);
  });

  it("is stopped once by a violation, and runs the command that it is asked for", async () => {
    const checks = [
      { id: "no-sleep", rule: "Never sleep.", forbid: "sleep" },
      { id: "sorted", rule: "Sort the list.", in: ["src/**"], ran: "sort" },
      { id: "counted", rule: "Count the words.", in: ["src/**"], ran: "wc" },
    ];
    const files = { ".playbook-refine/checks.yml": JSON.stringify({ checks }) };
    const bash = (command: string) => calling("bash", { command, description: "Work" });
    const { repo, last } = await converse(files, "claude,copilot", "Add a wait", ({ length }, said) => {
      if (!length) return bash("echo 'sleep(1)' > a.js; sort -o a.js a.js");
      return length === 1 && said.includes("Never sleep.") ? bash("echo 'wait()' > a.js; wc a.js") : "Done.";
    });
    const said = JSON.stringify(last.messages);
    expect(said.split("src/a.js:1: Never sleep. [no-sleep]")).toHaveLength(2);
    expect([said.includes("[counted]"), said.includes("[sorted]")]).toEqual([true, false]);
    expect(repo.read("src/a.js")).toBe("wait()\n");
  });

  it("runs a retro, and is shown each part whole", async () => {
    const filler = Array.from({ length: 30 }, (_, at) => ["dev", { lessonLearned: `word${at}x `.repeat(90) }]);
    const log = lintLog() + jsonl(filler, 6);
    const { repo, results } = await converse({ [LOG_FILE]: log }, "copilot", "Run a retro", (seen) => {
      const last = seen.at(-1) ?? "";
      const [part, id] = [/retro_read with \{"part": (\d+)/.exec(last)?.[1], /\{"id": "(\w+)"/.exec(last)?.[1]];
      const answer = { lessons: [lessonIn({ episodes: [] }, { notes: [1, 2, 3, 4, 5] })], singles: [] };
      if (id) return calling("playbook-refine-retro_answer", { id, answer });
      return part || !last ? calling("playbook-refine-retro_read", part ? { part: Number(part) } : {}) : "Done.";
    });
    for (const at of filler.keys()) expect(results.join()).toContain(`word${at}x`);
    expect(repo.readJson(STATE_FILE).pending).toMatchObject([{ proposedText: RULE }]);
  });
});
