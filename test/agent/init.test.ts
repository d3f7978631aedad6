import { chmodSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { parse as parseJsonc } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";
import { describe, expect, it } from "vitest";
import { AGENT_NAMES, agentNamed } from "../../src/domain/agents.js";
import { init } from "../../src/index.js";
import { initText } from "../../src/render/init.js";
import { startsHook } from "../../src/workspace/agents/commands.js";
import { withJson } from "../../src/workspace/agents/json.js";
import { runCli } from "../support/cli.js";
import { PROJECT_ROOT, run } from "../support/process.js";
import { createRepo } from "../support/repo.js";
import { connect, LOGS, MIGRATION_TASK, MIGRATIONS } from "./support.js";

const agents = [...AGENT_NAMES];
const HELD = {
  ".mcp.json": '\uFEFF{\r\n\t// Ours\r\n\t"mcpServers": {\r\n\t\t"db": { "command": "db" } // Local\r\n\t}\r\n}',
  ".claude/settings.json": '{"hooks": {"UserPromptSubmit": [{"hooks": []},]}, "model": "any"}\n',
  ".codex/config.toml": '# Ours\r\n[mcp_servers.db]\r\ncommand = "db" # Local',
};

describe("init --agent", () => {
  it("registers commands that work from any folder, keeps what files held, and then changes nothing", async () => {
    const repo = createRepo({ ...LOGS, ...HELD, "src/a.js": "" });
    const { code, stdout, stderr } = await runCli(["init", "--agent", "claude,codex", "--agent", "cursor"], {
      cwd: repo.dir,
    });
    expect(code, stderr).toBe(0);
    expect(stdout).toMatch(/Added the hook to .claude\/settings.json:[^]*"PostToolUseFailure"/);
    expect(repo.read(".mcp.json")).toContain('"mcpServers": {\r\n\t\t"playbook-refine": {\r\n\t\t\t"type"');
    expect(repo.read(".mcp.json").replace(/\t\t"playbook-refine"[^]*?\n\t\t\},\r\n/, "")).toBe(HELD[".mcp.json"]);
    expect(repo.read(".codex/config.toml").startsWith(`${HELD[".codex/config.toml"]}\r\n\r\n[`)).toBe(true);
    expect(repo.read(".claude/skills/playbook-retro/SKILL.md")).toMatch(/^---\nname: playbook-retro\n/);
    repo.commit();
    expect(repo.git("show")).not.toMatch(new RegExp(`${repo.dir}|${PROJECT_ROOT}|b/.playbook-refine/node_modules`));

    const cwd = repo.path("src");
    const server = (parseToml(repo.read(".codex/config.toml")) as any).mcp_servers["playbook-refine"];
    expect(parseJsonc(repo.read(".mcp.json").slice(1)).mcpServers["playbook-refine"]).toMatchObject(server);
    expect(await (await connect(cwd, server)).call("guide", { task: MIGRATION_TASK })).toContain(MIGRATIONS);
    const stdin = JSON.stringify({ hook_event_name: "UserPromptSubmit", prompt: MIGRATION_TASK });
    const hookOf = (file: string) => {
      const { command } = parseJsonc(repo.read(file)).hooks.UserPromptSubmit.at(-1).hooks[0];
      return run("sh", ["-c", command], { cwd, stdin, env: { CLAUDE_PROJECT_DIR: repo.dir } });
    };
    expect((await hookOf(".claude/settings.json")).stdout).toContain(MIGRATIONS);
    expect((await hookOf(".codex/hooks.json")).stdout).toContain(MIGRATIONS);

    const again = await init({ dir: repo.dir, agents: ["claude", "codex", "cursor"] });
    expect([repo.status(), again.agentSetup?.program.status]).toEqual(["", "exists"]);

    // As in a teammate's fresh clone.
    rmSync(repo.path(".playbook-refine/node_modules"), { recursive: true });
    expect(await hookOf(".claude/settings.json")).toEqual({ code: 0, stdout: "", stderr: "" });
    const unstarted = await run(server.command, server.args, { cwd });
    expect(unstarted).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/npx --yes --allow-git=all \S+ init --agent/),
    });
  });

  it("shows what it would add in a dry run, and writes nothing", async () => {
    const repo = createRepo(HELD);
    const text = initText(await init({ dir: repo.dir, agents, dryRun: true }));
    expect(text).toMatch(/Would add the MCP server to .codex\/config.toml:\n {2}\[mcp_servers.playbook-refine\]/);
    expect([repo.status(), repo.exists(".playbook-refine")]).toEqual(["", false]);
  });

  it("writes no workflow, and speaks of none unless it was asked for one", async () => {
    const repo = createRepo(LOGS);
    expect(initText(await init({ dir: repo.dir, agents: ["claude"] }))).not.toMatch(/workflow/i);
    const { stderr } = await runCli(["init", "--agent", "claude", "--copilot"], { cwd: repo.dir });
    expect([stderr, repo.exists(".github")]).toEqual([expect.stringContaining("init --copilot"), false]);
  });

  it("refuses to change a read-only file, and accepts one that needs no change", async () => {
    const path = ".claude/settings.json";
    const repo = createRepo({ [path]: "{}" });
    const initWith = (mode: number) => {
      chmodSync(repo.path(path), mode);
      return init({ dir: repo.dir, agents: ["claude"] });
    };
    await expect(initWith(0o444)).rejects.toThrow(`${path} is read-only`);
    expect([repo.status(), repo.exists(".playbook-refine")]).toEqual(["", false]);
    await initWith(0o644);
    expect((await initWith(0o444)).agentSetup?.files).toContainEqual(
      expect.objectContaining({ path, status: "exists" }),
    );
  });

  it("registers the hook beside a person's own, but not where they registered ours", async () => {
    const path = ".claude/settings.json";
    const group = (command: string) => ({ hooks: [{ type: "command", command }] });
    const [own, byHand] = [group("sh .playbook-refine/my-hook.sh"), group("playbook-refine hook")];
    const repo = createRepo({ [path]: JSON.stringify({ hooks: { Stop: [own], UserPromptSubmit: [byHand] } }) });
    const said = initText(await init({ dir: repo.dir, agents: ["claude"] }));
    expect(repo.readJson(path).hooks).toMatchObject({ Stop: [own, {}], UserPromptSubmit: [byHand] });
    expect(said).toContain(`hooks.UserPromptSubmit in ${path} was edited`);
  });

  it.each([
    [true, { command: "npx --yes github:org/playbook-refine#v1 -C api hook" }],
    [true, { command: 'cd .. && "node_modules/.bin/playbook-refine" hook 2>/dev/null' }],
    [true, { command: "node", args: ["${CLAUDE_PROJECT_DIR}/.playbook-refine/agent.cjs", "hook"] }],
    [true, { powershell: String.raw`node .playbook-refine\agent.cjs hook` }],
    [false, { command: "node .playbook-refine/notify.js hook" }],
    [false, { command: "playbook-refine check || ./notify hook" }],
    [false, { command: "./backup .playbook-refine hook" }],
    [false, { hooks: [{ command: "playbook-refine audit" }, { command: "lint hook" }] }],
    [false, { hooks: [{ type: "prompt", prompt: "Did the playbook-refine hook speak?" }] }],
  ])("knows its hook by what a command starts: %s for %j", (isOurs, entry) => {
    expect(startsHook(entry)).toBe(isOurs);
  });

  it("warns of the files to commit that git ignores", async () => {
    const { dir } = createRepo({ ".gitignore": ".claude/\n*.cjs\n" });
    expect((await init({ dir, agents: ["claude"], dryRun: true })).warnings).toEqual([
      expect.stringMatching(/git add --force .claude\/settings.json \S+SKILL.md .playbook-refine\/agent.cjs$/),
    ]);
  });

  it("makes no copy of a program that is the project's dependency", async () => {
    const repo = createRepo();
    mkdirSync(repo.path("node_modules"));
    symlinkSync(PROJECT_ROOT, repo.path("node_modules/playbook-refine"));
    await init({ dir: repo.dir, agents: ["cursor"] });
    expect([repo.exists(".cursor/mcp.json"), repo.exists(".playbook-refine/node_modules")]).toEqual([true, false]);
  });

  it.each([
    [".cursor/mcp.json", '{\n  "mcpServers": {\n', "is not valid JSON at line 3"],
    [".mcp.json", '{"mcpServers": {}, "mcpServers": {}}', 'has a key of "mcpServers.playbook-refine" twice'],
    [".mcp.json", "[]", "holds no JSON object"],
    [".claude/settings.json", '{"hooks": {"PostToolUseFailure": {}}}', 'has no list under "hooks.PostToolUseFailure"'],
    [".codex/config.toml", "model = \n", "is not valid TOML at line 1"],
    [".codex/config.toml", "mcp_servers = {}\n", 'gives "mcp_servers" in a form'],
    [".mcp.json", { symlink: "elsewhere.json" }, "is a link"],
  ])("writes nothing if %s is %j", async (path, content, cause) => {
    const repo = createRepo({ [path]: content });
    await expect(init({ dir: repo.dir, agents })).rejects.toThrow(`${path} ${cause}`);
    expect([repo.status(), repo.exists(".playbook-refine")]).toEqual(["", false]);
  });

  it("takes an agent's full name, and lists the names for one that it does not know", () => {
    expect(["Claude Code", "github-copilot", "codex"].map(agentNamed)).toEqual(["claude", "copilot", "codex"]);
    expect(() => agentNamed("eliza")).toThrow("claude, codex, cursor, copilot");
  });

  it.each([
    ["", '{\n  "a": {\n    "b": 1\n  }\n}\n'],
    ['{\n  "z":[1,  2]\n}', '{\n  "a": {\n    "b": 1\n  },\n  "z":[1,  2]\n}'],
    ['{"z":1}', '{\n  "a": {\n    "b": 1\n  },\n  "z": 1\n}'],
    ['{\n    "a": {}\n}', '{\n    "a": {\n        "b": 1\n    }\n}'],
    ['{\n  "a": { // none, yet\n  }\n}', '{\n  "a": {\n    "b": 1 // none, yet\n  }\n}'],
    ['{\n  "a": {\n    "z": 0, /* } */\n  }\n}', '{\n  "a": {\n    "b": 1,\n    "z": 0, /* } */\n  }\n}'],
    ["// Nothing here yet\n", '// Nothing here yet\n{\n  "a": {\n    "b": 1\n  }\n}\n'],
    ['{"a": {"b": "mine"}}', undefined],
  ])("keeps the values and comments of %j", (before, after) => {
    expect(withJson("a.json", before, [{ at: ["a", "b"], value: 1 }]).change?.text).toBe(after);
  });
});
