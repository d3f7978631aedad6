import { describe, expect, it } from "vitest";
import { withInstruction } from "../../src/commands/init-instruction.js";
import { init, reflections } from "../../src/index.js";
import { runCli } from "../support/cli.js";
import { createRepo } from "../support/repo.js";

const settings = { engine: "lexical" as const };
const DATED = "# Log\n\n## 2030-01-05 - Ports\n**Mistake:** Guessed the port.\n**Fix:** Read it from the settings.\n";
const UNDATED = "# Ports\n\n## Problem\nThe port is taken.\n\n## Solution\nChoose another port.\n";
const BULLETS = "# Things\n\n- Quote every path in scripts.\n- Pin the compiler in CI.\n- Close sockets in teardown.\n";

describe("init and files that look like logs", () => {
  it("prints settings that add them", async () => {
    const repo = createRepo({
      "ops/[old] journal.md": DATED,
      "ops/postmortems/a.md": DATED.replace("port", "host"),
      "ops/postmortems/b.md": DATED.replace("port", "user"),
      "team-pitfalls.md": BULLETS,
    });
    const { stdout } = await runCli(["init", "--dry-run"], { cwd: repo.dir });
    const offered = /^sources:\n(?: {2}- .*\n)+/m.exec(stdout)?.[0] ?? "";
    expect(offered).toContain('- path: "ops/postmortems/*.md" # 2 files');
    repo.write({ ".github/playbook-refine.yml": offered });
    expect((await reflections({ dir: repo.dir })).reflections).toHaveLength(6);
    expect((await init({ dir: repo.dir, dryRun: true, settings })).lookalikes).toEqual([]);
  });

  it("passes over courses, manuals, prompts and what is excluded", async () => {
    const repo = createRepo({
      "lessons/01-ports.md": UNDATED,
      "lessons/2030-01-05-ports.md": DATED,
      "docs/common-pitfalls.md": BULLETS,
      "docs/memory.md": UNDATED,
      "release-notes.md": "# Releases\n\n## 2030-01-05\n- Added a setting for the port.\n",
      ".claude/commands/retro.md": BULLETS,
      "examples/journal.md": DATED,
      "private/journal.md": DATED,
      "ops/journal.json": "{ broken",
    });
    const result = await init({ dir: repo.dir, dryRun: true, settings: { ...settings, exclude: ["private/**"] } });
    expect(result).toMatchObject({ lookalikes: [], warnings: [] });
  });

  it("names at most ten", async () => {
    const repo = createRepo(Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`p${at}/journal.md`, DATED])));
    expect((await init({ dir: repo.dir, dryRun: true, settings })).lookalikes).toHaveLength(10);
  });
});

it("init names the logs that only history holds", async () => {
  const repo = createRepo({ "tasks/lessons.md": DATED });
  repo.commit({ "tasks/lessons.md": null });
  const { stdout } = await runCli(["init", "--dry-run"], { cwd: repo.dir });
  expect(stdout).toContain("1 reflection from tasks/lessons.md, which only git history still holds.");
});

describe("the instruction and the 32 KiB cut", () => {
  const part = (name: string, lines: number) => `## ${name}\n\n${"- Keep the café open.\n".repeat(lines)}\n`;

  it("goes before the last section that leaves it within, and warns of what it pushes out", async () => {
    const before = `# Agents\n\n${part("One", 700)}${part("Two", 1000)}${part("Three", 5)}`;
    const repo = createRepo({ "AGENTS.md": before });
    const { warnings } = await init({ dir: repo.dir, addInstruction: true, settings });
    const after = repo.read("AGENTS.md");
    expect(after.match(/^## .*/gm)).toEqual(["## One", "## Reflections", "## Two", "## Three"]);
    expect(after.replace(/## Reflections[^]*?(?=## Two)/, "")).toBe(before);
    expect(warnings).toEqual([expect.stringContaining("pushes other lines past the first 32 KiB")]);
  });

  it("goes last where that fits", () => {
    expect(withInstruction("# A\r\n", "## R\n", 100)).toEqual({ text: "# A\r\n\r\n## R\r\n" });
  });

  it("stays out of a block that a tool rewrites", () => {
    const block = `<!-- BEGIN tool -->\n\n${part("One", 1)}${part("Two", 20)}<!-- END tool -->\n`;
    expect(withInstruction(`# A\n\n${block}`, "## R\n", 200).text).toBe(`# A\n\n## R\n\n${block}`);
  });

  it("says so where there is no room", () => {
    expect(withInstruction(`# A\n\n${"Words. ".repeat(50)}\n`, "## R\n", 100).loses).toBe("instruction");
  });
});

it.each(["--yes", "--yes --allow-git=all"])("knows an instruction that runs npx %s", async (flags) => {
  const repo = createRepo({
    "AGENTS.md": `- Run \`npx ${flags} github:org/playbook-refine#v1 reflect --role ROLE\`.\n`,
  });
  expect((await init({ dir: repo.dir, dryRun: true, settings })).instruction?.status).toBe("exists");
});
