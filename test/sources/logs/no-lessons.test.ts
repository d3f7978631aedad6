import { describe, expect, it } from "vitest";
import { settingsSchema } from "../../../src/settings/schema.js";
import { logFinder } from "../../../src/sources/logs/discovery.js";
import { logParser } from "../../../src/sources/logs/parse.js";

const DRAIN = "Drain the queue before a deploy.";
const ROUND = "Round prices only for display.";
const LOST = "Two orders were lost in a restart.";
const LESSONS = "tasks/lessons.md";
const settings = settingsSchema.parse({});

function entries(path: string, text: string) {
  const log = logFinder(settings).logAt(path);
  return log ? logParser(settings.limits)(log, Buffer.from(`${text}\n`)).revisions : [];
}
const said = (path: string, text: string) =>
  entries(path, text).flatMap((each) => each.statements.map(({ text }) => text));

describe("a credit", () => {
  describe.each(["**Spotted by:** Dana", "**Flagged by**: @lee", "Reported by: Ana Ruiz"])("%s", (credit) => {
    it.each([
      [LESSONS, `## Deploys\n\n${credit}\n${DRAIN}`],
      [LESSONS, `## Deploys\n\n${credit}\n- ${DRAIN}`],
      [LESSONS, `- ${DRAIN} ${credit}\n- ${credit}`],
      [LESSONS, `- ${DRAIN} (${credit})`],
      [LESSONS, `- ${DRAIN} — ${credit}`],
      [LESSONS, `- ${credit}\n  ${DRAIN}`],
      [LESSONS, `- ${credit}\n  - ${DRAIN}`],
      [LESSONS, `- ${credit}. ${DRAIN}`],
      [LESSONS, `| Lesson |\n| - |\n| ${DRAIN} ${credit} |`],
      [".jules/bolt.md", `## 2030-01-01 - Deploys\n${credit}\n${DRAIN}`],
      ["progress.txt", `## 2030-01-01 - US-001\n- **Learnings:**\n  - ${credit}\n  - ${DRAIN}\n    ${credit}`],
      [".learnings/LEARNINGS.md", `## [LRN-20300101-001] correction\n\n### Summary\n${credit}\n${DRAIN}`],
      [".claude/memory/feedback_deploys.md", `${credit}\n${DRAIN}`],
      [".playbook-refine/reflections.jsonl", JSON.stringify({ reflection: { lessonLearned: `${DRAIN} ${credit}` } })],
    ])("leaves only the lesson in %s: %j", (path, text) => {
      expect(said(path, text)).toEqual([DRAIN]);
    });
  });

  it.each(["**Source:** review", "**Confidence:** high", "**Date:** 2030-01-01"])("%s ends with its line", (label) => {
    expect(said(LESSONS, `## Deploys\n\n${label}\n${DRAIN}`)).toEqual([DRAIN]);
  });

  it("may run over two lines", () => {
    expect(said(LESSONS, `## Deploys\n\n${DRAIN}\n\n**Caught by:** the nightly run\non the staging cluster`)).toEqual([
      DRAIN,
    ]);
  });

  it.each([
    "Keep the rows sorted by: Date",
    "The job hung. Caused by: Redis",
    "The job hung. Fixed by: a shorter timeout.",
  ])("is not seen in %j", (text) => {
    expect(said(LESSONS, `- ${text}`)).toEqual([text]);
  });
});

describe("a story", () => {
  const findings = "- Two workers crashed.\n- The queue was full.\n- Nobody was paged.";
  it.each([
    `We moved the queue on Monday, and three things failed:\n\n${findings}`,
    `The move ended badly:\n\n${findings}\n\nNobody had rehearsed it.`,
    `**2030-01-01, the move.** It showed three faults:\n\n${findings}\n\nIt took a day.\n\n**Rule:** ${DRAIN}`,
    `**What happened:** The move failed.\n\n${findings}\n\n**Rule:** ${DRAIN}\n\n**Rule:** ${ROUND}`,
  ])("is one episode: %j", (story) => {
    const text = `# Lessons\n\n## The move\n\n${story}`;
    expect(new Set(entries(LESSONS, text).map(({ episode, id }) => episode ?? id)).size).toBe(1);
    expect(said(LESSONS, text).join(" ")).toContain("The queue was full.");
  });

  it("is not a list of rules with an introduction", () => {
    const text = `## Shop\n\nWe collected these last year:\n\n- ${DRAIN}\n- ${ROUND}\n- Never edit generated files.`;
    expect(entries(LESSONS, text).map(({ episode }) => episode)).toEqual([undefined, undefined, undefined]);
  });
});

describe("critical patterns", () => {
  const path = "docs/solutions/patterns/critical-patterns.md";
  const examples = "### ❌ Wrong (loses jobs)\n```sh\nstop\n```\n\n### ✅ Correct\n```sh\ndrain\n```";
  it("gives each rule with its reason", () => {
    const text = `# Required reading\n\nRead these first.\n\n## 1. Drain first\n\n${examples}\n\n**Why:** ${LOST}\n\n## Pattern 2: Prices\n\n${ROUND}`;
    expect(entries(path, text).map(({ statements }) => statements.map(({ text }) => text))).toEqual([
      ["Drain first", LOST],
      [ROUND],
    ]);
  });

  it("gives nothing before the first is written", () => {
    expect(
      said(path, `# Required reading\n\nRead these first.\n\n## 1. [Name]\n\n${examples}\n\n**Why:** [Reason]`),
    ).toEqual([]);
  });
});

describe("a tool's own pages", () => {
  it.each([
    ".claude/skills/retro/lessons.md",
    ".agents/skills/retro/references/lessons-learned.md",
    "skills/improve/.learnings/LEARNINGS.md",
    ".claude/commands/lessons.md",
    ".claude/plugins/cache/kit/tasks/lessons.md",
    "plugins/kit/commands/napkin.md",
    "commands/lessons.md",
  ])("%s is read only if the settings name it", (path) => {
    expect(said(path, `- ${DRAIN}`)).toEqual([]);
    expect(logFinder({ sources: [{ path }], exclude: [] }).logAt(path)?.path).toBe(path);
  });

  it.each([
    "packages/skills/tasks/lessons.md",
    "plugins/billing/tasks/lessons.md",
    ".claude/lessons.md",
    "src/commands/LESSONS.md",
  ])("%s is a log", (path) => {
    expect(said(path, `- ${DRAIN}`)).toEqual([DRAIN]);
  });

  const chapters = `## Problem\n\n${LOST}\n\n## Prevention\n\n- ${DRAIN}`;
  it.each([
    ["README.md", `# Solutions\n\n${chapters}`],
    ["new.md", `# [What broke]\n\n${chapters}`],
    ["blank.md", `---\ndate: YYYY-MM-DD\nproblem_type: bug\n---\n# Title\n\n${chapters}`],
    ["schema.md", `# Fields\n\nSet \`problem_type\` and \`root_cause\`.\n\n${chapters}`],
  ])("docs/solutions/%s is no write-up", (name, text) => {
    expect(said(`docs/solutions/${name}`, text)).toEqual([]);
    expect(said("docs/solutions/queue.md", `# Lost orders\n\n${chapters}`)).toEqual([LOST, DRAIN]);
  });
});

describe("a notepad", () => {
  const path = ".sisyphus/notepads/queue/learnings.md";
  it.each([
    `## Task 1: Queue\n\n### Summary of the work\n- The worker now has a flag\n\n### Key learnings\n- ${DRAIN}\n\n### Files modified\n- \`a.ts\`: new flag`,
    `## Task 1: Queue\n\nThe worker is in place.\n\n### Gotchas\n- ${DRAIN}\n\n### Rollout\n- Staging has it since noon`,
    `## Task 2\n- Created \`worker.ts\`\n  - with two exports\n- Updated the imports\n- All 14 tests pass\n- ${DRAIN}`,
    `## Conventions\n\n(Nothing here so far)\n\n## Task 3\n\n### Findings\n- ${DRAIN}\n  - ✅ Tried on staging`,
    `## Task 3\n- ✅ Build is green\n- [x] Docs are current\n- ${DRAIN}`,
    `## Task 4\n\n### Commits created\n1. One for the worker\n\n## Task 5 is done and was verified\n\n## Deploys\n- ${DRAIN}`,
    `## Task 6\n\n### Verification\n- The build is green\n\n### Tests added\n- One for a full queue\n\n### Issues noted\n- ${DRAIN}`,
  ])("gives the lesson and not the report: %j", (text) => {
    expect(said(path, text)).toEqual([DRAIN]);
  });

  it("keeps lessons that only look like deeds", () => {
    const texts = ["Nested transactions deadlock on SQLite.", "Discovered that the cache ignores the locale.", ROUND];
    expect(said(path, `## Task 1\n${texts.map((text) => `- ${text}`).join("\n")}`)).toEqual(texts);
  });

  it("keeps a problem with its fix", () => {
    expect(
      said(path, `## Task 1\n- Added a worker\n- Moved the queue\n\n**Problem:** ${LOST}\n**Fix:** ${DRAIN}`),
    ).toEqual([LOST, DRAIN]);
  });
});
