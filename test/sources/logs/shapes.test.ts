import { describe, expect, it } from "vitest";
import { type NamedLog, settingsSchema } from "../../../src/settings/schema.js";
import { logFinder } from "../../../src/sources/logs/discovery.js";
import { logParser } from "../../../src/sources/logs/parse.js";

const DRAIN = "Drain the queue before a deploy.";
const ROUND = "Round prices only for display.";
const LOST = "Two orders were lost in a restart.";

function parse(path: string, lines: string[], sources: NamedLog[] = []) {
  const settings = settingsSchema.parse({ sources });
  return logParser(settings.limits)(logFinder(settings).logAt(path)!, Buffer.from(`${lines.join("\n")}\n`));
}
const said = (...args: Parameters<typeof parse>) =>
  parse(...args).revisions.map(({ statements }) => statements.map(({ text }) => text));

describe("a file of many lessons", () => {
  it("leaves out what sums up a topic file, and keeps what stands beside it", () => {
    const lines = [
      "## Recent",
      "Older ones are in lessons/archive.md.",
      "",
      `- 2026-01-05: ${DRAIN} ([deploys](lessons/deploys.md#queue))`,
      `- ${ROUND}`,
      "## [Testing](lessons/testing.md)",
      "- Never sleep in a browser test.",
    ];
    expect(said("tasks/lessons.md", lines).flat().join(" ")).toMatch(/^(?!.*(?:Drain|sleep)).*Round prices/);
  });

  it("takes only the lessons of a scratchpad", () => {
    const lines = ["# Lesson planner", "## Plan", "- Add the page.", "## Lessons", `- ${DRAIN}`, "### Money"];
    expect(said(".cursor/scratchpad.md", [...lines, `- ${ROUND}`, "## Status", "- Half done."])).toEqual([
      [DRAIN],
      [ROUND],
    ]);
  });

  it("leaves a page of a product's site, unless the settings name it", () => {
    const page = ["---", "sidebar_position: 3", "---", "# Gotchas", `- ${DRAIN}`];
    expect(said("docs/gotchas.md", page)).toEqual([]);
    expect(said("docs/gotchas.md", page, [{ path: "docs/gotchas.md" }])).toEqual([[DRAIN]]);
  });

  it("reads each task of a reflection log, the first too, without its successes", () => {
    const task = (day: number, lesson: string) => [
      "---",
      `Date: 2031-04-0${day}`,
      'TaskRef: "Cart"',
      "",
      "Learnings:",
      `- ${lesson}`,
      "Successes:",
      "- Shipped the cart.",
      "---",
    ];
    const lines = [...task(1, DRAIN), ...task(2, ROUND)];
    expect(said("memory-bank/raw_reflection_log.md", lines)).toEqual([[DRAIN], [ROUND]]);
    expect(parse("memory-bank/raw_reflection_log.md", lines).revisions).toMatchObject([
      { line: 2, day: "2031-04-01" },
      { line: 11, day: "2031-04-02" },
    ]);
  });
});

describe("a file of one lesson", () => {
  const WRITE_UP = [
    "# Lost orders",
    "## Problem",
    LOST,
    "",
    "It took a day to notice.",
    "## Solution",
    "Added a stop hook.",
    "### Step 1",
    "Edit the unit file.",
    "## Verification",
    "- Ran it twice.",
    "## Prevention",
    `- ${DRAIN}`,
    "- `make soak`",
    `- ${ROUND}`,
  ];

  it("takes the problem, the fix and each rule of a write-up", () => {
    const [entry, ...others] = parse("docs/solutions/ops/2031-04-05-orders.md", WRITE_UP).revisions;
    expect(others).toEqual([]);
    expect(entry).toMatchObject({
      title: "Lost orders",
      day: "2031-04-05",
      statements: [
        { text: LOST, kind: "improve", passage: 0 },
        { text: "Added a stop hook.", passage: 0 },
        { text: DRAIN, advice: true, passage: 1 },
        { text: ROUND, advice: true, passage: 2 },
      ],
    });
  });

  it("knows a write-up by its front matter wherever the settings name it", () => {
    const lines = ["---", "problem_type: outage", "status: superseded", "---", ...WRITE_UP];
    expect(parse("kb/orders.md", lines, [{ path: "kb/" }]).revisions).toMatchObject([
      { role: "agent", retracted: true },
    ]);
  });

  it("leaves an exercise and a sales page", () => {
    expect(
      said("docs/solutions/sum.md", ["# Sum", "## Problem", "Add two numbers.", "## Solution", "Use a map."]),
    ).toEqual([]);
    expect(said("docs/solutions/retail.md", ["# Retail", "## Benefits", "- Sell more in every shop."])).toEqual([]);
  });

  const memory = (type: string) => [
    "---",
    "name: queue",
    "description: Deploys",
    "metadata:",
    `  type: ${type}`,
    "---",
    DRAIN,
    "",
    `**Why:** ${LOST}`,
    "**How to apply:** Wait for zero.",
  ];

  it("takes a memory's rule, reason and use, but no memory of the user", () => {
    expect(said(".claude/memory/queue.md", memory("feedback"))).toEqual([[DRAIN, LOST, "Wait for zero."]]);
    expect(said(".claude/memory/queue.md", memory("user"))).toEqual([]);
  });

  it("takes no state of the project from a memory", () => {
    expect(said(".claude/memory/queue.md", memory("project"))).toEqual([[LOST, "Wait for zero."]]);
  });

  it("takes the whole list with which a memory opens", () => {
    const lines = [...memory("feedback").slice(0, 6), `- ${DRAIN}`, `- ${ROUND}`, "", `**Why:** ${LOST}`];
    expect(said(".agents/memory/queue.md", lines)).toEqual([[DRAIN, ROUND, LOST]]);
  });

  it("keeps two rules of one memory apart", () => {
    const lines = [...memory("feedback"), "", ROUND, "**Why:** Totals drifted.", "", "That is all."];
    const [entry] = parse(".claude/memory/queue.md", lines).revisions;
    expect(entry?.statements.map(({ passage }) => passage)).toEqual([0, 0, 0, 1, 1]);
  });

  it("does not count what an index sums up", () => {
    const index = [
      "# Memory",
      "## Layout",
      "- The server lies in one folder.",
      "## Lessons",
      `- [Queue](queue.md) — ${DRAIN.repeat(8)}`,
      "  - Also on staging.",
      `- ${DRAIN} (see queue.md)`,
      `- ${ROUND}`,
      "## Deploy gotchas",
      "See queue.md for all of them.",
      `- ${DRAIN}`,
    ];
    expect(said(".claude/agent-memory/ops/MEMORY.md", index)).toEqual([[ROUND]]);
  });

  it("takes a title and a paragraph, but not from a folder's README", () => {
    expect(said("tasks/lessons/queue.md", ["# Queue", "", DRAIN])).toEqual([[DRAIN]]);
    expect(said("tasks/lessons/README.md", ["# About lessons", "", "Each has a file."])).toEqual([]);
  });
});

describe("a retrospective", () => {
  it("is one reflection for each milestone, without its figures or the digest", () => {
    const milestone = (n: number, lesson: string) => [
      `## Milestone: v${n}.0 - Cost reports`,
      `**Shipped:** 2031-0${n}-01`,
      "### What Was Built",
      "- A cart.",
      "### What Was Inefficient",
      `- ${LOST}`,
      "### Key Lessons",
      `1. ${lesson}`,
      "### Cost Observations",
      "- Four days in all.",
    ];
    const lines = [
      "# Retrospective",
      ...milestone(1, DRAIN),
      ...milestone(2, ROUND),
      "## Trends",
      "### Top Lessons",
      `1. ${DRAIN}`,
    ];
    expect(said(".planning/RETROSPECTIVE.md", lines)).toEqual([
      [LOST, DRAIN],
      [LOST, ROUND],
    ]);
    expect(parse(".planning/RETROSPECTIVE.md", lines).revisions[1]?.day).toBe("2031-02-01");
  });

  it("is one reflection for an epic, without its plans", () => {
    const lines = [
      "# Epic 2",
      "## Success Metrics",
      "- All stories done.",
      "## 3. Challenges",
      "### Restarts",
      LOST,
      "",
      '**Kim (QA)**: "That was a long night."',
      "## Key Insights",
      `- ${DRAIN}`,
      "",
      "| Lesson | Owner |",
      "|-|-|",
      `| ${ROUND} | Kim |`,
      "## Action Items",
      "- Buy a server.",
      "## Next Epic Preview",
      "### Challenges",
      "- Tax is hard.",
    ];
    expect(said("_bmad-output/epic-2-retro.md", lines)).toEqual([[LOST, DRAIN, ROUND]]);
  });
});

describe("typed records", () => {
  const PATH = ".mulch/expertise/ops.jsonl";
  const RECORDS = [
    { type: "failure", description: LOST, resolution: DRAIN, recorded_at: "2031-04-05T10:00:00Z", note: ROUND },
    { type: "reference", name: "unit", description: "The unit file lies in ops." },
    { type: "convention" },
  ].map((record) => JSON.stringify(record));

  it("reads each by its type, and warns of one without text", () => {
    expect(parse(PATH, RECORDS)).toMatchObject({
      revisions: [
        { role: "agent", day: "2031-04-05", statements: [{ kind: "improve" }, { text: DRAIN, advice: true }] },
      ],
      warnings: [expect.stringContaining(':3 has no text under "content"')],
    });
  });

  it("prefers the keys that the settings name", () => {
    expect(said(PATH, RECORDS, [{ path: PATH, fields: { lesson: ["note"] } }])).toEqual([[ROUND]]);
  });
});

describe("rules in unexpected places", () => {
  const NEVER = "Never import the cache from the router";
  it.each([
    [
      ".claude/agent-memory/rev/MEMORY.md",
      ["# Memory", "## Layout", "- The API is in src.", "## Review", `- ${NEVER}`],
    ],
    [".ralph/guardrails.md", [`### Sign: ${NEVER}`, "- **Instruction**: These two talk through the store."]],
    [".ralph/guardrails.md", [`🚧 SIGN: ${NEVER}`]],
    [
      "docs/solutions/a.md",
      ["# A", "## Problem", LOST, "## Root cause", "A loop.", "## Solution", `${NEVER}:`, "```", "x", "```"],
    ],
  ])("are read in %s", (path, lines) => {
    const statements = said(path, lines).flat();
    expect(statements).toContainEqual(expect.stringMatching(new RegExp(`^${NEVER}`)));
    expect(statements.join()).not.toContain("API");
  });
});
