import { readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { checkAtStop, noteCommand, notePrompt } from "../../src/commands/stop.js";
import { filesAt } from "../../src/files/inside.js";
import { init } from "../../src/index.js";
import { runCli } from "../support/cli.js";
import { run } from "../support/process.js";
import { createRepo, type Files, type Repo } from "../support/repo.js";
import { tempDir } from "../support/temp.js";
import { hookCommand } from "./support.js";

const FILES = {
  ".playbook-refine/checks.yml": `checks:
  - { id: no-sleep, rule: Never sleep., forbid: 'sleep\\(' }
  - { id: spanish, rule: Translate., in: [en.json], also: [es.json] }
  - { id: format, rule: Format the code., in: ["src/**"], ran: npm run format }
`,
  "AGENTS.md": "- Start with `tools/seed.sh`.\n- Read settings with `loadSettings`.\n",
  "tools/seed.sh": "echo seed\n",
  "settings.js": "export function loadSettings() {}\n",
  "a.js": "one\ntwo\nthree\nfour\nfive\n",
  "en.json": "{}\n",
  "es.json": "{}\n",
};

/** A conversation whose `stop` gives each violation as "file:line check". */
function talkIn(repo: Repo) {
  const cache = tempDir();
  const options = { dir: repo.dir, env: { PATH: process.env.PATH, PLAYBOOK_REFINE_CACHE: cache } };
  const message = () => checkAtStop("s", options);
  return {
    cache,
    message,
    prompt: () => notePrompt("s", options),
    ran: (command: string) => noteCommand("s", command, options),
    stop: async () =>
      [...((await message()) ?? "").matchAll(/^- (.+?:\d+): .*\[(.+?)\]/gm)].map(([, at, id]) => `${at} ${id}`),
  };
}

async function begun(uncommitted: Files = {}, repo = createRepo(FILES)) {
  repo.write(uncommitted);
  const talk = talkIn(repo);
  await talk.prompt();
  return { repo, ...talk };
}

describe("what counts as the agent's work", () => {
  it("is what it changed or committed, and not what was uncommitted before", async () => {
    const earlier = { "a.js": "sleep(1)\n", "new.js": "sleep(2)\n", "en.json": "[]\n", "src/x.png": "\0" };
    const { repo, prompt, stop } = await begun({ ...earlier, "tools/seed.sh": null });
    expect(await stop()).toEqual([]);
    repo.commit({ "a.js": "sleep(1)\nsleep(3)\n", "new.js": null, "moved.js": "\nsleep(2)\n" });
    await prompt();
    repo.write({ "ü b.js": "sleep(1)\n" });
    expect(await stop()).toEqual(["a.js:2 no-sleep", "ü b.js:1 no-sleep"]);
  });

  it("is all since HEAD if no prompt was seen, and all before the first commit", async () => {
    const repo = createRepo({ ...FILES, "old.js": "sleep(0)\n" });
    repo.write({ "b.js": "sleep(1)\n" });
    expect(await talkIn(repo).stop()).toEqual(["b.js:1 no-sleep"]);
    const unborn = await begun({ ...FILES, "old.js": "sleep(0)\n" }, createRepo());
    unborn.repo.commit({ "b.js": "sleep(1)\n" });
    expect(await unborn.stop()).toEqual(["b.js:1 no-sleep"]);
  });

  it.each(["--no-rebase", "--rebase", "--no-rebase --no-commit"])(
    "leaves out what others wrote: git pull %s",
    async (flags) => {
      const origin = createRepo(FILES);
      const clone = origin.clone();
      clone.commit({ "before.js": "sleep(0)\n" }, "Before the prompt");
      const { repo, stop } = await begun({}, clone);
      repo.commit({ "a.js": `${FILES["a.js"]}sleep(1)\n` }, "The agent's");
      origin.commit({ "a.js": `sleep(2)\n${FILES["a.js"]}`, "en.json": "[]", "src/b.js": "b", "tools/seed.sh": null });
      repo.git("pull", ...flags.split(" "));
      repo.write({ "c.js": "sleep(3)\n", "es.json": null });
      expect(await stop()).toEqual(["a.js:7 no-sleep", "c.js:1 no-sleep"]);
    },
  );

  it("leaves out another branch's lines, and those of a commit that is amended or undone", async () => {
    const repo = createRepo(FILES);
    repo.git("switch", "--create", "other");
    repo.commit({ "theirs.js": "sleep(1)\n" }, "Theirs");
    repo.git("switch", "main");
    repo.commit({ "before.js": "sleep(2)\n" }, "Before");
    const { stop } = await begun({}, repo);
    repo.git("commit", "--amend", "--message", "Reworded");
    expect(await stop()).toEqual([]);
    repo.git("reset", "--soft", "HEAD^");
    expect(await stop()).toEqual([]);
    repo.git("switch", "--discard-changes", "other");
    repo.commit({ "mine.js": "sleep(3)\n", "theirs.js": "sleep(10)\n" }, "Mine");
    expect(await stop()).toEqual(["mine.js:1 no-sleep"]);
  });

  it.each(["cherry-pick", "rebase"])("leaves out the lines of a %s that has a conflict", async (action) => {
    const repo = createRepo(FILES);
    repo.git("switch", "--create", "other");
    repo.commit({ "a.js": "theirs\n", "theirs.js": "sleep(1)\n" }, "Theirs");
    repo.git("switch", "main");
    repo.commit({ "a.js": "ours\n" }, "Ours");
    const { stop } = await begun({}, repo);
    expect(() => repo.git(action, ...(action === "rebase" ? ["main"] : []), "other")).toThrow();
    repo.write({ "a.js": "sleep(2)\n" });
    expect(await stop()).toEqual(["a.js:1 no-sleep"]);
    repo.git("add", "a.js");
    repo.git("-c", "core.editor=true", action, "--continue");
    expect(await stop()).toEqual([]);
  });

  it("keeps its own commit after a rebase with a conflict", async () => {
    const repo = createRepo(FILES);
    repo.git("switch", "--create", "other");
    repo.commit({ "a.js": "theirs\n" }, "Theirs");
    repo.git("switch", "main");
    const { stop } = await begun({}, repo);
    repo.commit({ "a.js": "ours\n", "mine.js": "sleep(1)\n" }, "Mine");
    expect(() => repo.git("rebase", "other")).toThrow();
    repo.git("checkout", "--theirs", "a.js");
    repo.git("add", "a.js");
    repo.git("-c", "core.editor=true", "rebase", "--continue");
    expect(await stop()).toEqual(["mine.js:1 no-sleep"]);
  });

  it("leaves out a person's line that a formatter rewrote, and tells of its own only once", async () => {
    const { repo, stop } = await begun({ "b.js": "sleep( 'a' )\n" });
    repo.write({ "c.js": "sleep( 2 )\n" });
    expect(await stop()).toEqual(["c.js:1 no-sleep"]);
    repo.write({ "b.js": 'sleep("a");\n', "c.js": "sleep(2);\n" });
    expect(await stop()).toEqual([]);
  });

  it("leaves out what was uncommitted in a project that it enters, which has only checks", async () => {
    const repo = createRepo(Object.fromEntries(Object.entries(FILES).map(([path, text]) => [`app/${path}`, text])));
    repo.write({ "app/old.js": "sleep(1)\n" });
    utimesSync(repo.path("app/old.js"), 1000, 1000);
    const env = { PATH: process.env.PATH, PLAYBOOK_REFINE_CACHE: tempDir() };
    await notePrompt("s", { cwd: repo.dir, env });
    repo.write({ "app/new.js": "sleep(2)\n" });
    expect(await checkAtStop("s", { cwd: repo.path("app"), env })).toMatch(/stay:\n- app\/new.js:1: [^\n]*$/);
  });

  it("has what it committed in a worktree before the hook first ran there", async () => {
    const repo = createRepo(FILES);
    repo.git("switch", "--create", "other");
    repo.commit({ "theirs.js": "sleep(1)\n" }, "Theirs");
    repo.git("switch", "main");
    const env = { PATH: process.env.PATH, PLAYBOOK_REFINE_CACHE: tempDir() };
    await notePrompt("s", { cwd: repo.dir, env });
    const cwd = join(tempDir(), "tree");
    repo.git("worktree", "add", cwd, "other");
    writeFileSync(join(cwd, "a.js"), "sleep(2)\n");
    repo.git("-C", cwd, "commit", "--all", "--message", "Mine");
    await noteCommand("s", "git commit --all", { cwd, env });
    expect(await checkAtStop("s", { cwd, env })).toMatch(/stay:\n- a.js:1: [^\n]*$/);
  });

  it("has no commit from before the prompt in a worktree that it enters", async () => {
    const repo = createRepo(FILES);
    const cwd = join(tempDir(), "tree");
    repo.git("worktree", "add", cwd);
    const commit = (text: string, env = {}) => {
      writeFileSync(join(cwd, "a.js"), text);
      return run("git", ["-c", "user.name=A", "-c", "user.email=a@example.com", "commit", "-am", text], { cwd, env });
    };
    await commit("sleep(1)\n", { GIT_COMMITTER_DATE: "2020-01-01T00:00:00Z" });
    const env = { PATH: process.env.PATH, PLAYBOOK_REFINE_CACHE: tempDir() };
    await notePrompt("s", { cwd: repo.dir, env });
    await commit("sleep(1)\nsleep(2)\n");
    expect(await checkAtStop("s", { cwd, env })).toMatch(/stay:\n- a.js:2: [^\n]*$/);
  });

  it("has its lines in a file that git does not diff", async () => {
    const { repo, stop } = await begun({ "a.js": "sleep(1)\n" }, createRepo({ ...FILES, ".gitattributes": "* -diff" }));
    repo.write({ "a.js": "sleep(1)\nsleep(2)\n", "b.ps1": Buffer.from("\uFEFFsleep(3)\r\n", "utf16le") });
    expect(await stop()).toEqual(["a.js:2 no-sleep", "b.ps1:1 no-sleep"]);
  });

  it("takes a touched file for unchanged, and writes nothing to the repository", async () => {
    const { repo, stop } = await begun({}, createRepo({ ...FILES, "src/é.png": "\0a", "src/b.png": "\0b" }));
    for (const path of ["en.json", "src/b.png"]) utimesSync(repo.path(path), 1000, 1000);
    repo.write({ "src/é.png": "\0c" });
    const everything = () => filesAt(repo.dir, ".").map((path) => [path, readFileSync(repo.path(path), "hex")]);
    const before = everything();
    expect(await stop()).toEqual(["src/é.png:1 format"]);
    expect(everything()).toEqual(before);
  });
});

describe("what an agent is told when it stops", () => {
  it("has a line once, wherever it moves, and a further copy of it", async () => {
    const { repo, stop } = await begun();
    repo.write({ "m.js": "sleep(1)\n", "en.json": "[]\n" });
    expect(await stop()).toEqual(["en.json:1 spanish", "m.js:1 no-sleep"]);
    repo.write({ "m.js": "\n  sleep(1)\n", "z.js": "sleep(1)\n" });
    expect(await stop()).toEqual(["z.js:1 no-sleep"]);
    repo.write({ "m.js": null, "b.js": "sleep(1)\n" });
    expect(await stop()).toEqual([]);
  });

  it("has again what was mended and comes back, and never what still stands", async () => {
    const { repo, prompt, stop } = await begun({ "settings.js": "" });
    const broken = { "en.json": "[]\n", "tools/seed.sh": null };
    repo.write({ ...broken, "m.js": "sleep(1)\n", "kept.js": "sleep(2)\n", "src/a.js": "a" });
    expect(await stop()).toHaveLength(5);
    await prompt();
    expect(await stop()).toEqual([]);
    repo.git("restore", ...Object.keys(broken));
    repo.write({ "m.js": null });
    await prompt();
    repo.write({ ...broken, "other.js": "sleep(1)\n" });
    expect(await stop()).toEqual(["en.json:1 spanish", "other.js:1 no-sleep", "AGENTS.md:1 stale-reference"]);
    expect(await stop()).toEqual([]);
  });

  it("has a companion that is missing since the last prompt's commit", async () => {
    const { repo, prompt, stop } = await begun();
    for (const text of ["1\n", "2\n", "3\n"]) {
      repo.write({ "en.json": text });
      expect(await stop()).toEqual(["en.json:1 spanish"]);
      await prompt();
      expect(await stop()).toEqual([]);
      repo.commit({ "es.json": text }, text);
      expect(await stop()).toEqual([]);
      await prompt();
    }
  });

  it("has the references that it made stale", async () => {
    const { repo, stop } = await begun();
    repo.write({ "settings.js": "export function readSettings() {}\n" });
    expect(await stop()).toEqual(["AGENTS.md:2 stale-reference"]);
    repo.commit({ "tools/seed.sh": null });
    expect(await stop()).toEqual(["AGENTS.md:1 stale-reference"]);
  });

  it("fits the smallest limit, and keeps the rest for the next stop", async () => {
    const { repo, message, stop } = await begun();
    repo.write({ "b.js": Array.from({ length: 200 }, (_, at) => `sleep(${at})\n`).join("") });
    const first = (await message()) ?? "";
    const left = Number(/And (\d+) more\.$/.exec(first)?.[1]);
    expect(Buffer.byteLength(first)).toBeLessThan(5100);
    expect(await stop()).toEqual(Array.from({ length: left }, (_, at) => `b.js:${201 - left + at} no-sleep`));
  });

  it("asks once for a command that was not run since the last change, and stores no text", async () => {
    const { repo, ran, stop, message, cache } = await begun({ "mine.txt": "hunter2" });
    repo.write({ "src/a.js": "a" });
    await ran("npm run format:css");
    expect(await message()).toContain("[format] Not run since your last change: npm run format");
    expect(await stop()).toEqual([]);
    repo.write({ "src/a.js": "a;\n", "src/b.js": "b;\n" });
    await ran("export TOKEN=hunter2\nnpm run format\necho done");
    repo.commit({ "README.md": "Other files do not count." });
    expect(await stop()).toEqual([]);
    repo.write({ "src/b.js": "c" });
    expect(await stop()).toEqual(["src/a.js:1 format"]);
    expect(
      filesAt(cache, ".")
        .map((path) => path + readFileSync(join(cache, path), "utf8"))
        .join(),
    ).not.toContain("hunter2");
  });
});

const REASON = expect.stringMatching(/:\n- src\/b\.js:1: Never sleep\. \[no-sleep\]$/);
const BLOCK = { decision: "block", reason: REASON };
const SHELL = { tool_name: "Bash", tool_input: { command: "npm run format" } };
const LIKE_CLAUDE = { events: ["UserPromptSubmit", "PostToolUse", "Stop"], shell: SHELL, answer: BLOCK };
const inSession = (cwd: string) => ({ session_id: "s", cwd });
const AGENTS = {
  claude: { ...LIKE_CLAUDE, base: inSession },
  codex: { ...LIKE_CLAUDE, base: inSession },
  copilot: {
    ...LIKE_CLAUDE,
    base: (cwd: string) => ({ ...inSession(cwd), timestamp: "2026-01-01T00:00:00Z" }),
  },
  cursor: {
    events: ["beforeSubmitPrompt", "afterShellExecution", "stop"],
    base: (root: string) => ({ conversation_id: "c", workspace_roots: [root], status: "completed", loop_count: 0 }),
    shell: SHELL.tool_input,
    answer: { followup_message: REASON },
  },
};

describe("the hook, as init registers it", () => {
  it.each(Object.entries(AGENTS))("stops %s in a worktree, once", async (agent, { events, base, shell, answer }) => {
    const repo = createRepo(FILES);
    const tree = join(tempDir(), "tree");
    repo.git("worktree", "add", tree);
    await init({ dir: repo.dir, agents: [agent] });
    const env = { CLAUDE_PROJECT_DIR: repo.dir, PLAYBOOK_REFINE_CACHE: tempDir() };
    const send = async (at: number, more = {}) => {
      const stdin = JSON.stringify({ hook_event_name: events[at], ...base(tree), ...more });
      const ended = await run("sh", ["-c", hookCommand(repo, agent, events[at])], { cwd: repo.dir, env, stdin });
      expect(ended).toMatchObject({ code: 0, stderr: "" });
      return ended.stdout;
    };
    writeFileSync(join(tree, "a.js"), "sleep(0)\n");
    await send(0, { prompt: "Go" });
    await run("sh", ["-c", "mkdir src; echo 'sleep(1)' > src/b.js"], { cwd: tree });
    await send(1, shell);
    const twice = await Promise.all([send(2), send(2)]);
    expect(twice.filter(Boolean).map((line) => JSON.parse(line))).toEqual([answer]);
  });

  it("is silent where an answer could loop, and when it fails", async () => {
    const repo = createRepo(FILES);
    repo.write({ "b.js": "sleep(1)\n" });
    const stop = async (more: object, cache = tempDir()) => {
      const stdin = JSON.stringify({ hook_event_name: "Stop", ...inSession(repo.dir), ...more });
      const { code, stdout } = await runCli(["hook"], { stdin, env: { PLAYBOOK_REFINE_CACHE: cache } });
      expect(code).toBe(0);
      return stdout;
    };
    expect(await stop({ conversation_id: "c" })).toContain("followup_message");
    for (const more of [{ stop_hook_active: true }, { loop_count: 1 }, { status: "aborted" }, { cwd: tempDir() }])
      expect(await stop(more)).toBe("");
    expect(await stop({}, repo.path("a.js"))).toBe("");
    repo.write({ ".playbook-refine/checks.yml": "checks: [" });
    expect(await stop({})).toBe("");
  });
});
