import { rmSync } from "node:fs";
import { expect, it } from "vitest";
import { lessonsForPrompt } from "../../../src/commands/hook.js";
import { explainLog, guide, reflect, reflections } from "../../../src/index.js";
import { runCli } from "../../support/cli.js";
import { createRepo } from "../../support/repo.js";

const RULE = "Always run the Initech export with small batches.";
const LOG = [1, 2, 3, 4, 5].map((day) => `## 2030-01-0${day}\n\n- ${RULE}\n`).join("\n");
const TASK = "run the Initech export with batches";

const ignoring = (pattern: string, file = "tasks/lessons.md") =>
  createRepo({ ".gitignore": `${pattern}\n`, "AGENTS.md": "# Agents\n", [file]: LOG });
const count = async (dir: string, settings = {}) => (await reflections({ dir, settings })).reflections.length;

it.each(["retro", "detect", "reflections", "replay", "init --dry-run"])(
  "%s reads no ignored log, and says once how to have it read",
  async (command) => {
    const { stdout, stderr } = await runCli(["-C", ignoring("tasks/").dir, ...command.split(" ")]);
    expect(stdout + stderr).not.toContain("Initech");
    expect((stdout + stderr).split('sources: [{ path: "tasks/lessons.md" }]')).toHaveLength(2);
  },
);

it.each([
  ["tasks/", "tasks/lessons.md"],
  ["*.md\n!AGENTS.md", "web/LEARNINGS.md"],
])("reads a log under %j only if sources names it", async (pattern, file) => {
  const { dir } = ignoring(pattern, file);
  const settings = { sources: [{ path: file }] };
  expect([await count(dir), await count(dir, settings)]).toEqual([0, 5]);
  expect((await explainLog({ dir, file })).unread).toBe("ignored");
  expect((await explainLog({ dir, file, settings })).unread).toBeUndefined();
});

it("lets guide and the hook use it, and a later retro none of what they kept", async () => {
  const { dir } = ignoring("tasks/");
  const guided = await guide({ dir, task: TASK });
  expect([guided.lessons.map(({ text }) => text), guided.warnings]).toEqual([[RULE], []]);
  expect((await lessonsForPrompt(TASK, { dir, env: process.env })).map(({ text }) => text)).toEqual([RULE]);
  expect(await count(dir)).toBe(0);
});

it("reads a tracked log whatever .gitignore says, and drops its history once it is untracked", async () => {
  const repo = createRepo({ "tasks/lessons.md": LOG });
  repo.commit({ ".gitignore": "tasks/\n" });
  expect(await count(repo.dir)).toBe(5);
  repo.git("rm", "--cached", "tasks/lessons.md");
  repo.commit();
  expect(await count(repo.dir)).toBe(0);
  repo.write({ "tasks/lessons.md": null });
  expect(await count(repo.dir)).toBe(0);
});

it("reads a log that is new, or in a folder without git", async () => {
  const repo = createRepo({ "AGENTS.md": "# Agents\n" });
  repo.write({ "tasks/lessons.md": LOG });
  expect(await count(repo.dir)).toBe(5);
  repo.write({ ".gitignore": "tasks/\n" });
  rmSync(repo.path(".git"), { recursive: true });
  expect(await count(repo.dir)).toBe(5);
});

it("reads the logs of a project that lies wholly in an ignored folder", async () => {
  const repo = createRepo({ ".gitignore": "scratch/\n" });
  repo.write({ "scratch/app/.github/playbook-refine.yml": "history: true\n", "scratch/app/LESSONS.md": LOG });
  expect(await count(repo.path("scratch/app"))).toBe(5);
});

it("treats its own log like any other", async () => {
  const { dir } = createRepo({ ".gitignore": ".playbook-refine/\n" });
  expect(await reflect({ dir, role: "dev", lesson: RULE })).toMatchObject({ line: 1, statements: [{ text: RULE }] });
  expect(await count(dir)).toBe(0);
});
