import { describe, expect, it } from "vitest";
import { approveAmendment, init, retro } from "../../src/index.js";
import { jsonl, recurring } from "../support/builders.js";
import { lintLog, LOG_FILE } from "../support/lint-log.js";
import { createRepo } from "../support/repo.js";

const LESSONS = {
  "tasks/lessons.md": [...lintLog().matchAll(/"whatToImprove":"(.*?)"/g)].map(([, text]) => `- ${text}\n`).join(""),
  [LOG_FILE]: null,
};
const TEXT = "# Guide\n\nKeep commits small.\n";
const run = (files, settings = {}) => retro({ dir: createRepo({ [LOG_FILE]: lintLog(), ...files }).dir, settings });

describe("the playbook that gets a rule", () => {
  it.each([
    ["AGENTS.md", {}],
    ["agents/playbooks/engineering.md", { "agents/playbooks/engineering.md": TEXT, "AGENTS.md": TEXT }],
    [".squad/agents/engineering/charter.md", { ".squad/agents/engineering/charter.md": TEXT }],
    [".github/copilot-instructions.md", { ".github/copilot-instructions.md": TEXT, "GEMINI.md": TEXT }],
    ["CLAUDE.md", { "AGENTS.md": { symlink: "CLAUDE.md" }, "CLAUDE.md": TEXT }],
    ["docs/agents.md", { "CLAUDE.md": "# Claude\n\n@docs/agents.md\n", "docs/agents.md": TEXT }],
    ["CLAUDE.md", { ...LESSONS, "AGENTS.md": TEXT, "CLAUDE.md": TEXT }],
    ["AGENTS.md", { ...LESSONS, "AGENTS.md": TEXT, "CLAUDE.md": "@AGENTS.md\n" }],
  ])("is %s (%#)", async (targetFile, files) => {
    expect((await run(files)).proposed).toMatchObject([{ targetFile }]);
  });

  it("is never a log", async () => {
    expect((await run(LESSONS, { playbooks: { agent: "tasks/lessons.md" } })).skipped).toMatchObject([
      { reason: "no-playbook" },
    ]);
  });

  it("has a heading for each role that shares it", async () => {
    const { proposed } = await run({
      [LOG_FILE]: recurring([
        ["api", "lint"],
        ["web", "cents"],
      ]),
    });
    expect(proposed.map(({ section }) => section).sort()).toEqual(["Checklist (api)", "Checklist (web)"]);
  });

  it("keeps its encoding", async () => {
    const repo = createRepo({ [LOG_FILE]: lintLog(), "AGENTS.md": Buffer.from(`\uFEFF${TEXT}`, "utf16le") });
    await approveAmendment({ dir: repo.dir, id: (await retro({ dir: repo.dir })).proposed[0].id });
    expect(repo.read("AGENTS.md").replaceAll("\0", "")).toMatch(/Keep commits small.\n\n## Checklist\n\n- Run/);
    expect(repo.read("AGENTS.md")).toContain("R\0u\0n\0");
  });
});

describe("other instruction files", () => {
  it("count for duplicates and contradictions", async () => {
    const path = ".cursor/rules/style.mdc";
    const said = (rule) => run({ "AGENTS.md": TEXT, [path]: `---\nalwaysApply: true\n---\n- ${rule}\n` });
    expect((await said("Run the linter before pushing a branch.")).skipped).toMatchObject([
      { reason: "duplicate", detail: expect.stringContaining(`${path}:4`) },
    ]);
    expect((await said("Never run the linter before pushing a branch.")).skipped).toMatchObject([
      { reason: "contradiction" },
    ]);
  });

  it.each([
    "- Use pnpm to install dependencies.",
    "## Never\n\n- Use npm to install dependencies.",
    "- Use pnpm, not npm.",
  ])("hold back a rule for npm with %j", async (rule) => {
    const log = jsonl(Array(5).fill(["dev", { lessonLearned: "Always install dependencies using npm." }]));
    expect((await run({ [LOG_FILE]: log, "AGENTS.md": `${rule}\n` })).skipped).toMatchObject([
      { reason: "similar", similar: { file: "AGENTS.md", text: expect.stringContaining("npm") } },
    ]);
  });

  it("bring a warning when they hide the rule, or when it pushes lines out of reach", async () => {
    expect((await run({ "AGENTS.md": TEXT, "CLAUDE.md": TEXT })).warnings).toEqual([
      expect.stringContaining("@AGENTS.md"),
    ]);
    const long = `# T\n\n## One\n\n${Array.from({ length: 4000 }, (_, at) => `- item ${at}\n`).join("")}`;
    expect((await run({ "AGENTS.md": long })).warnings).toEqual([expect.stringContaining("32 KiB")]);
  });
});

describe("init", () => {
  const WORKFLOW = ".github/workflows/playbook-refine.yml";

  it("says what it found, and writes only the workflows", async () => {
    const repo = createRepo({ [LOG_FILE]: lintLog(), "AGENTS.md": TEXT });
    expect(await init({ dir: repo.dir })).toMatchObject({
      logs: [{ path: LOG_FILE, entries: 5 }],
      playbooks: ["AGENTS.md"],
      proposals: [{ targetFile: "AGENTS.md" }],
    });
    expect([repo.status(), repo.read(WORKFLOW)]).toEqual([
      `?? .github/workflows/playbook-check.yml\n?? ${WORKFLOW}`,
      expect.stringContaining("uses: org/playbook-refine@v1"),
    ]);
  });

  it("overwrites nothing, and adds the instruction once, when asked", async () => {
    const repo = createRepo({ [WORKFLOW]: "mine", "AGENTS.md": TEXT });
    expect(await init({ dir: repo.dir })).toMatchObject({
      workflow: { status: "exists" },
      instruction: { status: "offered" },
    });
    expect(repo.status()).toBe("?? .github/workflows/playbook-check.yml");
    for (const status of ["added", "exists"])
      expect(await init({ dir: repo.dir, addInstruction: true })).toMatchObject({ instruction: { status } });
    expect(repo.read("AGENTS.md")).toMatch(/^# Guide\n\nKeep commits small.\n\n## Reflections/);
  });
});
