import { delimiter, relative } from "node:path";
import { describe, expect, it } from "vitest";
import { runAction } from "../support/action.js";
import { runCli } from "../support/cli.js";
import { SCHEDULE, startGitHub } from "../support/github/index.js";
import { lintLog, LOG_FILE } from "../support/lint-log.js";
import { modelProgram } from "../support/model-program.js";
import { failure, startModelServer } from "../support/model-server.js";
import { createRepo } from "../support/repo.js";

const files = { [LOG_FILE]: lintLog() };
const FAIL = "process.exit(1)";

/** All three ways, each failing every call. The `copilot` on the path is a stand-in. */
async function allWays() {
  const { baseUrl, requests } = await startModelServer(() => failure(400));
  const [program, copilot] = [modelProgram(FAIL), modelProgram(FAIL, "copilot")];
  const env = { PATH: [copilot.dir, process.env.PATH].join(delimiter), OPENAI_BASE_URL: baseUrl };
  const used = () =>
    Object.entries({ server: requests, program: program.calls(), copilot: copilot.calls() })
      .filter(([, calls]) => calls.length)
      .map(([way]) => way);
  const cli = (args: string[], more = {}) => runCli(args, { cwd: createRepo(files).dir, env: { ...env, ...more } });
  return { program, copilot, env, used, cli };
}

describe("the choice of a model", () => {
  it("puts the variable for a command over a server", async () => {
    const { cli, program, used } = await allWays();
    await cli(["retro"], { PLAYBOOK_REFINE_MODEL_COMMAND: program.path });
    expect(used()).toEqual(["program"]);
  });

  it("puts a flag over both", async () => {
    const { cli, program, used } = await allWays();
    await cli(["retro", "--copilot"], { PLAYBOOK_REFINE_MODEL_COMMAND: program.path });
    expect(used()).toEqual(["copilot"]);
  });

  it("refuses two flags", async () => {
    const { cli, program, used } = await allWays();
    const { code, stderr } = await cli(["retro", "--copilot", "--model-command", program.path]);
    expect([code, stderr, used()]).toEqual([2, expect.stringContaining("both given"), []]);
  });

  it("takes no command from the settings file", async () => {
    const { path, calls } = modelProgram(FAIL);
    const repo = createRepo({ ...files, ".github/playbook-refine.yml": `modelCommand: ${path}\n` });
    expect([(await runCli(["retro"], { cwd: repo.dir })).code, calls()]).toEqual([2, []]);
  });

  it.each(["init", "replay", "report"])("calls none for %s", async (command) => {
    const { cli, program, used } = await allWays();
    for (const flags of [["--copilot"], ["--model-command", program.path]])
      expect((await cli([command, ...flags])).code).toBe(0);
    expect(used()).toEqual([]);
  });

  it("runs a command from the Action's workspace, without the token or the runner's files", async () => {
    const { path, calls } = modelProgram(FAIL);
    const github = await startGitHub({ files });
    const workspace = await github.checkout();
    const inputs = { "model-command": `node "${relative(workspace.dir, path)}"` };
    expect((await runAction(github, SCHEDULE, { inputs, workspace })).outputs.proposed).toBe("1");
    expect(JSON.stringify(calls()[0])).not.toMatch(new RegExp(`${github.token}|INPUT_|GITHUB_OUTPUT|STEP_SUMMARY`));
  });

  it("gives Copilot the workflow's own token, and not the one that writes", async () => {
    const { copilot, env } = await allWays();
    const github = await startGitHub({ files });
    await runAction(github, SCHEDULE, { inputs: { copilot: "true", "workflow-token": "the-workflows-own" }, env });
    const [call] = copilot.calls();
    expect(call).toMatchObject({ files: [], env: { COPILOT_GITHUB_TOKEN: "the-workflows-own" } });
    expect(JSON.stringify(call)).not.toContain(github.token);
  });
});

describe("Copilot's sign-in", () => {
  const [CLASSIC, FINE, INJECTED] = ["ghp_classic", "github_pat_fine", "ghu_injected"];

  it.each([
    ["passes over a classic token for the login", { GH_TOKEN: CLASSIC }, {}],
    ["passes over a classic token for another", { GH_TOKEN: CLASSIC, GITHUB_TOKEN: FINE }, { token: FINE }],
    ["lets Codespaces' token yield to a login", { CODESPACES: "true", GITHUB_TOKEN: INJECTED }, { fallback: INJECTED }],
    ["takes GH_TOKEN in Codespaces", { CODESPACES: "true", GITHUB_TOKEN: INJECTED, GH_TOKEN: FINE }, { token: FINE }],
  ])("%s", async (_, variables, expected) => {
    const { cli, copilot } = await allWays();
    await cli(["retro", "--copilot"], variables);
    const [{ env }] = copilot.calls();
    expect({ token: env.COPILOT_GITHUB_TOKEN, fallback: env.GITHUB_TOKEN }).toEqual(expected);
    expect("COPILOT_HOME" in env, "the login is hidden").toBe("token" in expected);
    expect(JSON.stringify(env)).not.toContain(CLASSIC);
  });

  it("says that a classic token which is meant for it cannot work", async () => {
    const { cli, used } = await allWays();
    const { code, json } = await cli(["retro", "--copilot", "--json"], { COPILOT_GITHUB_TOKEN: CLASSIC });
    expect([code, json.warnings, used()]).toEqual([0, [expect.stringMatching(/classic.*fine-grained/)], []]);
  });
});

describe("a retro whose program fails", () => {
  it.each([
    ["is missing", undefined, "Install it"],
    ["exits with 1", FAIL, "Check that the model command works"],
    ["never answers", "setTimeout(() => {}, 60_000)", "raise modelTimeoutSeconds"],
    ["prints rubbish", "console.log('Hello!')", "more capable model"],
    ["prints half an answer", `console.log('{"lessons": [{"entries": [1, 2')`, "more capable model"],
  ])("gives the keyless result if it %s", async (_, script, fix) => {
    const settings = script?.includes("setTimeout") ? "modelTimeoutSeconds: 0.3\n" : "{}\n";
    const cwd = createRepo({ ...files, ".github/playbook-refine.yml": settings }).dir;
    const command = script ? modelProgram(script).path : "./absent";
    const { code, json } = await runCli(["retro", "--json", "--model-command", command], { cwd });
    expect([code, json.engine, json.warnings[0]]).toEqual([0, "lexical", expect.stringContaining(fix)]);
    expect(json.proposed).toMatchObject([{ proposedText: expect.stringContaining("linter"), engine: "lexical" }]);
  });
});
