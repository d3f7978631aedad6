import { describe, expect, it } from "vitest";
import { settingsSchema } from "../../../src/settings/schema.js";
import { readRalph } from "../../../src/sources/logs/formats/ralph.js";

const { limits } = settingsSchema.parse({});
const read = (text: string, path = "progress.txt") =>
  readRalph(text, { path, limits, warn: () => undefined, remembered: (_source, _line, entries) => entries() });
const said = (text: string, path?: string) => read(text, path).map(({ statements }) => statements.map((s) => s.text));

const [PIN, CLOSE, QUOTE] = ["Pin the compiler.", "Close the socket in teardown.", "Quote every path."];
const story = (body: string) => `# Progress\n\n## 2030-01-05 - US-001\n- Built the cart\n${body}\n`;

describe("stories with no heading", () => {
  it.each([
    ["a time in brackets", "[2030-01-0N 10:00] Story: S-N"],
    ["a date", "2030-01-0N - S-N: Cart"],
    ["a story", "S-N: Cart (2030-01-0N)"],
    ["a bold line", "**S-N, 2030-01-0N**"],
    ["labels", "Date: 2030-01-0N\nStory: S-N"],
    ["a banner", "=== 2030-01-0N S-N ==="],
    ["a banner of three lines", "========\n2030-01-0N S-N\n========"],
  ])("are told apart by %s", (_, opening) => {
    const stories = [PIN, CLOSE].map(
      (lesson, at) => `${opening.replaceAll("N", `${at + 1}`)}\nImplemented: a part\nLearnings:\n- ${lesson}\n`,
    );
    for (const gap of ["", "\n"]) {
      const log = `# Progress\nStarted: 2029-12-31\n\n${stories.join(gap)}`;
      expect(said(log)).toEqual([[PIN], [CLOSE]]);
      expect(read(log).map(({ key, day }) => `${key} ${day}`)).toEqual(["S-1 2030-01-01", "S-2 2030-01-02"]);
    }
  });

  it("gives learnings to their own story, after one that had none", () => {
    const log = `---\n\nS-1: Cart\nDone.\n\nS-2: Tax\nLearnings:\n- ${PIN}\n`;
    expect(read(log)).toMatchObject([{ key: "S-2", line: 6, statements: [{ text: PIN, line: 8 }] }]);
  });

  it("takes nothing in a fence for a heading or a story", () => {
    const log = `S-1: Cart\n\n~~~sh\n# Run it\n2030-01-01 started\n~~~\n\nLearnings:\n- ${PIN}\n`;
    expect(read(log)).toMatchObject([{ key: "S-1", line: 1, day: undefined }]);
  });

  it("takes the last of several dated lines", () => {
    const log = `2030-01-01: Built the cart.\n2030-01-02: Added tax.\nLearnings:\n- ${PIN}\n`;
    expect(read(log)).toMatchObject([{ day: "2030-01-02", line: 2 }]);
  });

  it("keeps a lesson that begins like a story", () => {
    const log = story(`\n**Learnings:**\n\nUTF-8 is the only encoding.\n\n**Gotchas:**\n- ${PIN}`);
    expect(said(log)).toEqual([["UTF-8 is the only encoding.", PIN]]);
  });

  it("does not split a story at a line that only mentions another", () => {
    const log = story(`\nUS-009 will need this too.\n\n**Learnings:**\n- ${PIN}`);
    expect(read(log)).toMatchObject([{ key: "US-001", line: 3 }]);
  });
});

describe("sub-headings", () => {
  it.each([
    `- **Learnings:**\n  - Patterns discovered\n    - ${PIN}\n  - Gotchas encountered\n    - ${CLOSE}\n    - ${QUOTE}`,
    `- **Learnings:**\n  - **Tooling**\n    - ${PIN}\n  - Context:\n    - ${CLOSE}\n    - ${QUOTE}`,
    `\n**Learnings:**\n- ${PIN}\n\n**Useful context:**\n- ${CLOSE}\n- ${QUOTE}`,
    `### Learnings\n#### Patterns\n- ${PIN}\n#### Networking\n- ${CLOSE}\n- ${QUOTE}`,
    `### How the cart works\n- It sums rows\n### Learnings\n- ${PIN}\n- ${CLOSE}\n### Gotchas\n- ${QUOTE}\n### Screens\n- Cart`,
  ])("give way to the lessons under them: %j", (body) => {
    expect(said(story(body)).flat()).toEqual([PIN, CLOSE, QUOTE]);
    expect(new Set(read(story(body)).map(({ key, episode }) => `${key} ${episode}`)).size).toBe(1);
    expect(read(story(body))[0].key).toBe("US-001");
  });

  it("are not a short lesson with its details", () => {
    const body = "- **Learnings:**\n  - Use UTC\n    - Servers differ\n  - Clocks are skewed\n    - By a minute";
    expect(said(story(body))).toEqual([["Use UTC. Servers differ", "Clocks are skewed. By a minute"]]);
  });
});

describe("labels", () => {
  it.each([
    "- **给下一轮的经验：**",
    "- **次回への学び:**",
    "- 다음 작업을 위한 교훈:",
    "**Erkenntnisse für spätere Durchläufe:**",
    "### Выводы на будущее",
    "- **Apprentissages pour la suite :**",
    "- **Learnings from this round**:",
  ])("knows %s", (label) => {
    expect(said(story(`${label}\n  - ${PIN}\n  - ${CLOSE}`))).toEqual([[PIN, CLOSE]]);
  });

  it.each(["- Added the learnings page:", "- **学习页面：**", "- **Archivos cambiados:**"])("leaves %s", (label) => {
    expect(said(story(`${label}\n  - page.tsx`))).toEqual([]);
  });
});

describe("memories", () => {
  const memory = (id: string, text: string) => `### mem-${id}\n> ${text}\n<!-- tags: ci | created: 2030-01-01 -->\n\n`;
  const log = (body: string) => `# Memories\n\n## Patterns\n\n## Fixes\n\n${body}## Context\n`;

  it("takes a failure's error and remedy, without its command", () => {
    const text = "failure: cmd=make A=1, exit=2, error='no rule, type=phony, exit=0', next=run configure, then make";
    expect(read(log(memory("1893456000-00ff", text)))).toMatchObject([
      {
        key: "mem-1893456000-00ff",
        stamp: "2030-01-01T00:00:00.000Z",
        statements: [
          { kind: "improve", text: "no rule, type=phony, exit=0" },
          { kind: "lesson", text: "run configure, then make", advice: true },
        ],
      },
    ]);
  });

  it("keeps prose whole, and counts each memory as an occasion", () => {
    const text = "Tests: set error=strict for the parser.";
    const entries = read(log(memory("1893456000-00ff", text) + memory("1893456001-00aa", text)));
    expect(entries.map(({ statements }) => statements[0].text)).toEqual([text, text]);
    expect(new Set(entries.map(({ occasion }) => occasion)).size).toBe(2);
  });

  it("reads what was written by hand", () => {
    const text = `# Memories\n\n## Patterns\n\n- ${PIN}\n- ${CLOSE}\n\n## Fixes\n\n${memory("paths", QUOTE)}`;
    expect(said(text, ".ralph/agent/memories.md")).toEqual([[PIN], [CLOSE], [QUOTE]]);
  });
});
