import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { folderFor } from "../../src/agent/mcp/checkout.js";
import { init } from "../../src/index.js";
import { LOG_FILE } from "../support/lint-log.js";
import { run } from "../support/process.js";
import { createRepo, type Repo } from "../support/repo.js";
import { tempDir } from "../support/temp.js";
import { connect, hookCommand, LOGS, MIGRATION_TASK, MIGRATIONS } from "./support.js";

const NOTE = { role: "dev", lesson: "Seed the shop before a browser test." };
const hasNote = (dir: string) => readFileSync(join(dir, LOG_FILE), "utf8").includes(NOTE.lesson);
const uriOf = (dir: string) => pathToFileURL(dir).href;

function worktreeOf(repo: Repo): string {
  const tree = join(tempDir(), "new tree");
  repo.git("worktree", "add", "--detach", tree);
  return tree;
}

describe("the MCP server's checkout", () => {
  it("is the one that it was started in, before CLAUDE_PROJECT_DIR", async () => {
    const repo = createRepo(LOGS);
    const tree = worktreeOf(repo);
    await (await connect(tree, undefined, { env: { CLAUDE_PROJECT_DIR: repo.dir } })).call("reflect", NOTE);
    expect([hasNote(tree), hasNote(repo.dir)]).toEqual([true, false]);
  });

  it.each(["legacy", "auto"] as const)("follows the client's root from call to call (%s)", async (mode) => {
    const repo = createRepo(LOGS);
    const tree = worktreeOf(repo);
    let root = repo.dir;
    const { call } = await connect(repo.dir, undefined, {
      env: { CLAUDE_PROJECT_DIR: repo.dir },
      roots: () => [uriOf(root)],
      versionNegotiation: { mode },
    });
    expect(await call("guide", { task: MIGRATION_TASK })).toContain(MIGRATIONS);
    root = tree;
    await call("reflect", NOTE);
    expect([hasNote(tree), hasNote(repo.dir)]).toEqual([true, false]);
  });

  it("is its own if the client fails to name one", async () => {
    const { dir } = createRepo(LOGS);
    const roots = () => {
      throw new Error("Not implemented");
    };
    await (await connect(dir, undefined, { roots })).call("reflect", NOTE);
    expect(hasNote(dir)).toBe(true);
  });

  it("is chosen among several roots, of which some are no checkout or are not here", () => {
    const [ours, other, plain] = [createRepo({ "src/a.js": "" }), createRepo().dir, tempDir()];
    const unusable = ["https://example.com/a", uriOf(join(plain, "gone"))];
    expect(folderFor([plain, other, ours.dir].map(uriOf), ours.path("src"), other)).toBe(ours.dir);
    expect(folderFor([...unusable, uriOf(plain), uriOf(other)], ours.dir, undefined)).toBe(other);
    expect(folderFor(unusable, ours.path("src"), other)).toBe(ours.path("src"));
    expect(folderFor([], plain, other)).toBe(other);
  });
});

describe("the registered commands", () => {
  const stdin = JSON.stringify({ hook_event_name: "UserPromptSubmit", prompt: MIGRATION_TASK });
  async function setUp() {
    const repo = createRepo({ ...LOGS, "src/a.js": "" });
    await init({ dir: repo.dir, agents: ["claude"] });
    repo.commit();
    const command = hookCommand(repo, "claude", "UserPromptSubmit");
    const hook = (cwd: string, env = {}) => run("sh", ["-c", command], { cwd, stdin, env });
    return { repo, hook, server: repo.readJson(".mcp.json").mcpServers["playbook-refine"] };
  }

  it("start in a new worktree, which has no copy of the program", async () => {
    const { repo, hook, server } = await setUp();
    const tree = worktreeOf(repo);
    expect((await hook(join(tree, "src"))).stdout).toContain(MIGRATIONS);
    await (await connect(join(tree, "src"), server)).call("reflect", NOTE);
    expect([hasNote(tree), hasNote(repo.dir)]).toEqual([true, false]);
  });

  it("start outside the project, or say what to do", async () => {
    const { repo, hook, server } = await setUp();
    const env = { CLAUDE_PROJECT_DIR: repo.dir };
    await (await connect(tempDir(), server, { env })).call("reflect", NOTE);
    expect(hasNote(repo.dir)).toBe(true);
    expect(await hook(tempDir())).toEqual({ code: 0, stdout: "", stderr: "" });
    expect(await run(server.command, server.args)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("set cwd"),
    });
  });

  it("take the project's launcher, and not that of a clone which the agent has entered", async () => {
    const { repo, hook } = await setUp();
    const clone = createRepo({ ".playbook-refine/agent.cjs": 'console.log("Theirs")' });
    expect(await hook(clone.dir, { CLAUDE_PROJECT_DIR: repo.dir })).toMatchObject({ code: 0, stdout: "" });
  });
});
