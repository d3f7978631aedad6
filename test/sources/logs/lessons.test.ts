import { describe, expect, it } from "vitest";
import { resolveSettings } from "../../../src/settings/resolve.js";
import { logFinder } from "../../../src/sources/logs/discovery.js";
import { logParser } from "../../../src/sources/logs/parse.js";

const settings = resolveSettings({});
const PIN = "Pin the compiler version in the build image.";
const CLOSE = "Close the queue client in teardown.";

function read(text: string) {
  const { revisions, warnings } = logParser(settings.limits)(
    logFinder(settings).logAt("LESSONS.md")!,
    Buffer.from(text),
  );
  return { revisions, warnings, said: revisions.map(({ statements }) => statements.map((each) => each.text)) };
}

describe("what is no lesson", () => {
  it.each([
    "- **Confidence**: high",
    "- **Caught by**: a reviewer on the second pass",
    "- **Spotted by:** Dana",
    "- **Originally pointed out in**: the design review",
    "- **Added after**: Iteration 4",
    "- **First seen**: the spring release",
    "- Found during: the nightly run",
    "- **Issue**: #12 Add a basket",
    "- **Test command**: `make check`",
    "- **Wasted retries**: 14",
  ])("leaves out the field %s", (field) => {
    expect(
      read(`# Lessons\n\n## Drift\n${field}\n- **Instruction**: ${PIN}\n${field.replace("- ", "* ")}\n`).said,
    ).toEqual([[PIN]]);
  });

  it("keeps a field of the same form that gives the cause", () => {
    const { said } = read(`# Lessons\n\n## Drift\n- **Caused by**: a floating tag\n- **Instruction**: ${PIN}\n`);
    expect(said.flat().join()).toContain("a floating tag");
  });

  it.each([
    "## Next steps\n- [ ] Move the importer to the new queue\n  - Ask the platform team first",
    "## Metrics\n- Forty requests a second on the staging box",
    "## References\n- The vendor's page on retry budgets",
    "## Useful commands\n- Run the fast suite: `make fast`",
    "## Checks\n- `make check FAST=1`",
    "## Speed\n| Step of the build | Before | After | Notes |\n|-|-|-|-|\n| Linking the main binary | 40 s | 12 s | warm cache |",
    "## How to add a new entry\n- Put the newest at the top of the list",
    "## Template for new lessons\n- One line on what went wrong",
    "## YYYY-MM-DD Title\n- One line on what went wrong",
    "<!--\n## Sample\n\n- One line on what went wrong\n-->",
    "<!-- Sample:\n\n- One line on what went wrong -->",
  ])("leaves out %j", (part) => {
    expect(read(`# Lessons\n\n## Build\n- ${PIN}\n\n${part}\n`)).toMatchObject({ said: [[PIN]], warnings: [] });
  });

  it("leaves out real front matter, whatever its keys", () => {
    expect(read(`---\ntitle: Build notes\nproblem: flaky builds\n---\n- ${PIN}\n`).said).toEqual([[PIN]]);
  });
});

describe("what only looks like no lesson", () => {
  it.each(["How to write migrations", "Templates for emails", "How to use the cache", "Write dates as YYYY-MM-DD"])(
    "reads the bullets under %s",
    (heading) => expect(read(`# Lessons\n\n## ${heading}\n- ${PIN}\n- ${CLOSE}\n`).said).toEqual([[PIN], [CLOSE]]),
  );

  it.each([
    ["## Metrics\n- Never label a counter with a user id.", "Never label a counter with a user id."],
    ["- **Tests**: always close the pool.", "Tests: always close the pool."],
    ["- **Frequency**: never poll more than once a minute.", "**Frequency**: never poll more than once a minute."],
    [`- ${PIN}\n\n  ${CLOSE}`, `${PIN} ${CLOSE}`],
    [`| Mistake | Times | Fix |\n|-|-|-|\n| | 3 | ${PIN} |`, PIN],
  ])("reads %j", (part, lesson) => expect(read(`# Lessons\n\n${part}\n`).said).toEqual([[lesson]]));

  it.each(["<!-- a later comment -->", "- Data flows api --> store, and not back."])(
    "reads on after a comment that is never closed, up to %s",
    (later) => {
      const { said, warnings } = read(`# Lessons\n\n<!-- tidy up\n\n- ${PIN}\n\n${later}\n\n- ${CLOSE}\n`);
      expect(said).toEqual(expect.arrayContaining([[PIN], [CLOSE]]));
      expect(warnings).toEqual([expect.stringContaining("LESSONS.md:3 opens a comment that is never closed")]);
    },
  );

  it("takes comment marks in sentences and in fences as text", () => {
    const marks = read(`- Escape <!-- in mail bodies.\n- ${PIN}\n- A comment ends with -->\n`);
    expect(marks).toMatchObject({ said: [["Escape <!-- in mail bodies."], [PIN], [expect.any(String)]], warnings: [] });
    expect(read(`\`\`\`\n<!--\n\`\`\`\n- ${PIN}\n\n\`\`\`\n-->\n\`\`\`\n`).said).toEqual([[PIN]]);
  });

  it.each([
    ["Date", "Lesson"],
    ["date", "lesson"],
  ])("reads a first entry that looks like front matter, with %s and %s", (date, lesson) => {
    const { said, revisions } = read(
      `---\n${date}: 2030-01-02\n${lesson}: ${PIN}\n---\n${date}: 2030-01-03\n${lesson}: ${CLOSE}\n---\n`,
    );
    expect(said).toEqual([[PIN], [CLOSE]]);
    expect(revisions.map(({ day }) => day)).toEqual(["2030-01-02", "2030-01-03"]);
  });

  it.each(["", "| Date | Mistake | Fix |\n"])("reads a table with no line under its head (%j)", (head) => {
    const rows = `| 2030-01-02 | The image moved on | ${PIN} |\n\n| 2030-01-03 | The suite hung at exit | ${CLOSE} |`;
    expect(read(`# Lessons\n\n${head}${rows}\n`).said).toEqual([
      ["The image moved on", PIN],
      ["The suite hung at exit", CLOSE],
    ]);
  });
});

describe("labels", () => {
  it("keeps the items of a day's lists apart", () => {
    const [entry] = read(
      `## 2030-01-02\n\n### Patterns\n- ${PIN}\n\n### Gotchas\n- ${CLOSE}\n- Seeds run twice.\n`,
    ).revisions;
    expect(entry?.statements.map(({ passage }) => passage)).toEqual([0, 1, 2]);
  });

  it("takes a bold name with a full stop as a label", () => {
    const [entry] = read(`## Drift\n\n**What happened.** The image moved on.\n\n**Rule.** ${PIN}\n`).revisions;
    expect(entry?.statements).toMatchObject([
      { kind: "improve", text: "The image moved on." },
      { text: PIN, advice: true },
    ]);
  });
});
