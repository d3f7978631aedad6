import { describe, expect, it } from "vitest";
import { runAction } from "../support/action.js";
import { runCli } from "../support/cli.js";
import { SCHEDULE, startGitHub } from "../support/github/index.js";
import { lintLog, LOG_FILE } from "../support/lint-log.js";
import { startModelServer } from "../support/model-server.js";
import { createRepo } from "../support/repo.js";

const KEY = "plain-words-as-a-key";
const files = { [LOG_FILE]: lintLog() };
const findsNothing = () => ({ lessons: [], singles: [] });
const usageOf = ({ length }: unknown[]) => `${100 * length} tokens in, ${10 * length} out.`;

describe("turning the model on", () => {
  it("takes the environment and --model in the CLI", async () => {
    const { baseUrl, requests } = await startModelServer(findsNothing);
    const env = { OPENAI_API_KEY: KEY, OPENAI_BASE_URL: baseUrl };
    const { stdout } = await runCli(["retro", "--model", "tiny"], { cwd: createRepo(files).dir, env });
    expect(stdout).toContain(usageOf(requests));
    expect(requests[0]).toMatchObject({ body: { model: "tiny" }, headers: { authorization: `Bearer ${KEY}` } });
  });

  it.each(["OPENAI_BASE_URL", "PLAYBOOK_REFINE_ENGINE"])("names a bad %s", async (name) => {
    const { code, stderr } = await runCli(["detect"], { cwd: createRepo(files).dir, env: { [name]: "oops" } });
    expect([code, stderr]).toEqual([2, expect.stringContaining(name)]);
  });

  it("takes inputs in the Action, and masks the key", async () => {
    const { baseUrl, requests } = await startModelServer(findsNothing);
    const inputs = { "openai-api-key": KEY, "openai-base-url": baseUrl, model: "tiny" };
    const { stdout, summary, result } = await runAction(await startGitHub({ files }), SCHEDULE, { inputs });
    expect(stdout.split("\n").filter((line) => line.includes(KEY))).toEqual([`::add-mask::${KEY}`]);
    expect(summary).toContain(usageOf(requests));
    expect([result.usage.calls, requests[0].body.model]).toEqual([requests.length, "tiny"]);
  });
});
