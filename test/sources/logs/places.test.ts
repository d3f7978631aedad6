import { describe, expect, it } from "vitest";
import { reflections } from "../../../src/index.js";
import { logFinder } from "../../../src/sources/logs/discovery.js";
import { createRepo } from "../../support/repo.js";

const finder = logFinder({ sources: [], exclude: [] });

describe("where logs are found", () => {
  it.each([
    ["LEARNINGS.md", "lessons"],
    ["docs/Gotchas.md", "lessons"],
    ["backend/MISTAKES.md", "lessons"],
    [".claude/learnings.md", "lessons"],
    ["packages/@shop/cart/docs/PITFALLS.md", "lessons"],
    ["AGENT_LEARNINGS.md", "lessons"],
    [".learnings/LEARNINGS.md", "learnings"],
    ["apps/web/.cursor/scratchpad.md", "scratchpad"],
    ["memory-bank/raw_reflection_log.md", "cline"],
    [".omo/notepads/search/learnings.md", "notepad"],
    ["services/api/docs/solutions/build/hang.md", "solutions"],
    [".claude/memory/learnings.md", "memory"],
    [".agents/memory/pool.md", "memory"],
    [".planning/RETROSPECTIVE.md", "retrospective"],
    ["_bmad-output/implementation-artifacts/epic-2-retro-2031-04-05.md", "retrospective"],
    ["docs/sprint-artifacts/epic-2-retrospective.md", "retrospective"],
    ["backend/progress.txt", "ralph"],
    [".ralph/guardrails.md", "ralph"],
    [".ralph/agent/memories.md", "ralph"],
    ["packages/core/.mulch/expertise/testing.jsonl", "mulch"],
  ])("takes %s for a log", (path, format) => {
    expect(finder.logAt(path)).toMatchObject({ format, fallbackRole: "agent" });
  });

  it.each([
    "lessons/01-loops.md",
    "lessons/loops/mistakes.md",
    "week-3/learnings.md",
    "docs/guide/gotchas.md",
    "website/docs/gotchas.md",
    ".claude/skills/charts/references/gotchas.md",
    "node_modules/left/LEARNINGS.md",
    "memory-bank/progress.md",
    "data/run/seed-0/progress.txt",
    ".sisyphus/notepads/search/decisions.md",
    ".planning/ROADMAP.md",
  ])("takes %s for none", (path) => {
    expect(finder.logAt(path)).toBeUndefined();
  });

  it("takes a role from a path only where the format keeps one there", () => {
    const named = logFinder({ sources: [{ path: "notes/*.md" }], exclude: [] });
    expect(named.logAt("notes/caching.md")?.fallbackRole).toBe("agent");
    expect(named.logAt("web/.claude/agent-memory/tester/ui/waits.md")?.fallbackRole).toBe("tester");
  });

  it("walks an ignored folder only if a place lies in it by name", () => {
    const walked = [".claude/agent-memory", "apps/web/.sisyphus", "docs/solutions", "_bmad-output", ".mulch"];
    const spared = ["dist", "docs", "site/docs", "docs/_build", "packages/web/build", "target/progress"];
    expect([...walked, ...spared].filter(finder.namesFolder)).toEqual(walked);
  });

  it("finds ignored logs, and those that only history holds", async () => {
    const repo = createRepo();
    repo.write({ ".gitignore": ".omo/\n", "api/GOTCHAS.md": "- Drain the queue before a deploy.\n" });
    repo.git("add", "-A");
    repo.git("commit", "-m", "Add notes");
    repo.git("rm", "api/GOTCHAS.md");
    repo.git("commit", "-m", "Drop notes");
    repo.write({ ".omo/notepads/cart/learnings.md": "- Round prices only for display.\n" });
    expect((await reflections({ dir: repo.dir })).warnings).toEqual([
      expect.stringContaining("git ignores it: .omo/notepads/cart/learnings.md"),
    ]);
    const found = await reflections({ dir: repo.dir, settings: { sources: [{ path: ".omo/**" }] } });
    expect(found.reflections.map(({ statements }) => statements[0]?.text)).toEqual([
      "Drain the queue before a deploy.",
      "Round prices only for display.",
    ]);
  });
});

it("takes a named file's name for a role only while that role has a playbook", async () => {
  const repo = createRepo({
    "notes/backend.md": "- Always close the pool after a test.\n",
    "notes/caching.md": "- Never cache an error response.\n",
    "notes/qa.md": "- Never sleep in a browser test.\n",
  });
  const settings = { sources: [{ path: "notes/*.md" }], playbooks: { qa: "QA.md" } };
  const roles = async () => (await reflections({ dir: repo.dir, settings })).reflections.map(({ role }) => role).sort();
  expect(await roles()).toEqual(["agent", "agent", "qa"]);
  repo.write({ "agents/playbooks/backend.md": "# Backend\n" });
  expect(await roles()).toEqual(["agent", "backend", "qa"]);
});
