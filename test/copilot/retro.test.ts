import { existsSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { INSTALL_COPILOT } from "../../src/models/copilot.js";
import { lessonIn, RULE } from "../models/support.js";
import { runAction } from "../support/action.js";
import { runCli } from "../support/cli.js";
import { SCHEDULE, startGitHub } from "../support/github/index.js";
import { lintLog, LOG_FILE } from "../support/lint-log.js";
import { failure, inTurn, type Reply, startModelServer, streamed } from "../support/model-server.js";
import { run } from "../support/process.js";
import { createRepo } from "../support/repo.js";
import { tempDir } from "../support/temp.js";

const COPILOT = process.env.COPILOT_CLI;
if (!COPILOT) throw new Error("Run these with: npm run test:copilot");

const NOTHING = { lessons: [], singles: [] };
const LESSON = { lessons: [lessonIn({ episodes: [] }, { notes: [1, 2, 3] })], singles: [] };
const files = { "AGENTS.md": "# Agents\n\n- Keep commits small and focused.\n", [LOG_FILE]: lintLog() };

/** The real CLI, offline, with an empty home and none of the developer's variables. Its model is on loopback. */
async function copilotWith(...replies: Reply[]) {
  const { baseUrl, requests } = await startModelServer(inTurn(...replies));
  const env = {
    PATH: [dirname(COPILOT!), process.env.PATH].join(delimiter),
    HOME: tempDir(),
    COPILOT_OFFLINE: "true",
    COPILOT_PROVIDER_BASE_URL: baseUrl,
  };
  const retro = () =>
    runCli(["retro", "--copilot", "--model", "scripted", "--json"], { cwd: createRepo(files).dir, env });
  return { env, requests, retro };
}

describe("the real Copilot CLI", () => {
  it("is the version that init installs", async () => {
    const version = INSTALL_COPILOT.split("@").at(-1);
    const { env } = await copilotWith(NOTHING);
    expect((await run(realpathSync(COPILOT), ["--no-auto-update", "--version"], { env })).stdout).toContain(version);
  });

  it("runs a retro with requests that carry the log and no tools", async () => {
    const { retro, requests } = await copilotWith(LESSON);
    const { code, json, stderr } = await retro();
    expect(code, stderr).toBe(0);
    expect(json).toMatchObject({
      proposed: [{ proposedText: RULE }],
      warnings: [],
      usage: { calls: 1, inputTokens: 100 },
    });
    expect(requests).toHaveLength(1);
    expect(JSON.stringify(requests[0].data)).toContain("linter");
    for (const { body } of requests) {
      expect(body.model).toBe("scripted");
      expect(body.tools ?? []).toEqual([]);
      expect(body.messages[0].content).not.toContain("Keep commits small");
    }
  });

  it("runs in the Action, shows the model no token, and leaves no session behind", async () => {
    const { env, requests } = await copilotWith(NOTHING);
    const github = await startGitHub({ files });
    const { code, stdout } = await runAction(github, SCHEDULE, { inputs: { copilot: "true", model: "scripted" }, env });
    expect(code, stdout).toBe(0);
    expect(requests.length).toBeGreaterThan(0);
    for (const { body } of requests) expect(body.tools ?? []).toEqual([]);
    expect(JSON.stringify(requests)).not.toContain(github.token);
    expect(existsSync(join(env.HOME, ".copilot"))).toBe(false);
  });

  const call = { index: 0, id: "1", type: "function", function: { name: "view", arguments: '{"path": "notes.md"}' } };
  it.each([
    ["its model calls a tool", [streamed({ tool_calls: [call] }, "tool_calls"), NOTHING], "tried to use a tool"],
    ["it is refused", [failure(401)], "copilot-requests: write"],
  ])("is given up, and the keyless result stands, when %s", async (_, replies, warning) => {
    const { json } = await (await copilotWith(...replies)).retro();
    expect(json).toMatchObject({ proposed: [{ engine: "lexical" }], usage: { calls: 1 } });
    expect(json.warnings).toEqual([expect.stringContaining(warning)]);
  });
});
