import { expect, it } from "vitest";
import { AGENT_NAMES } from "../../src/domain/agents.js";
import { initText } from "../../src/render/init.js";
import { createRepo, type Repo } from "../support/repo.js";
import { current, release } from "./support.js";

const former = release("5ec084db36a6105f389be33789147fe599deaf30");
const INIT = ["init", "--agent", AGENT_NAMES.join()];
const valueOf = (repo: Repo, path: string) => (path.endsWith(".json") ? repo.readJson(path) : repo.read(path));

it.each(["\n", "\r\n"])("brings all that release 1.2 registered up to date (%j)", async (eol) => {
  const [repo, fresh] = [createRepo(), createRepo()];
  for (const { path } of (await former(repo, INIT)).agentSetup.files)
    repo.write({ [path]: repo.read(path).replaceAll("\n", eol) });
  const { files } = (await current(repo, INIT)).agentSetup;
  await current(fresh, INIT);
  for (const { path, edited } of files) {
    fresh.write({ [path]: fresh.read(path).replaceAll("\n", path === ".cursor/hooks.json" ? "\n" : eol) });
    expect([edited, valueOf(repo, path)], path).toEqual([[], valueOf(fresh, path)]);
  }
  expect((await current(repo, INIT)).agentSetup.files.filter(({ status }) => status !== "exists")).toEqual([]);
});

it("leaves what a person has edited since, and names it", async () => {
  const repo = createRepo();
  await former(repo, INIT);
  const edit = (path: string, from: string | RegExp, to: string) => {
    repo.write({ [path]: repo.read(path).replace(from, to) });
    return [path, repo.read(path)];
  };
  const whole = [
    edit(".mcp.json", '"command"', '// Keep\n"command"'),
    edit(".codex/config.toml", /$/, 'cwd = "/work"\n'),
    edit(".playbook-refine/agent.cjs", /$/, "// Ours\n"),
    edit(".claude/skills/playbook-retro/SKILL.md", /$/, "Be brief.\n"),
  ];
  const SETTINGS = ".claude/settings.json";
  const { hooks } = repo.readJson(SETTINGS);
  hooks.UserPromptSubmit[0].hooks[0].timeout = 30;
  repo.write({ [SETTINGS]: JSON.stringify({ hooks }) });

  const said = initText(await current(repo, INIT));
  for (const [path, text] of whole) expect(repo.read(path)).toBe(text);
  expect(repo.readJson(SETTINGS).hooks).toMatchObject({
    UserPromptSubmit: hooks.UserPromptSubmit,
    PostToolUseFailure: [{ matcher: "Bash|PowerShell" }],
  });
  expect(said.match(/^.+(?= was edited, and is left as it is)/gm)).toEqual([
    "mcpServers.playbook-refine in .mcp.json",
    "hooks.UserPromptSubmit in .claude/settings.json",
    ".claude/skills/playbook-retro/SKILL.md",
    "mcp_servers.playbook-refine in .codex/config.toml",
    ".playbook-refine/agent.cjs",
  ]);
});
