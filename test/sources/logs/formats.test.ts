import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { detect, reflections } from "../../../src/index.js";
import { createRepo } from "../../support/repo.js";

const fixture = (name) => readFileSync(new URL(`../../fixtures/logs/${name}`, import.meta.url), "utf8");
const settings = { sources: [{ path: "notes/*", fields: { lesson: ["summary", "body"] } }] };
const NOTES = [["Timeouts are in seconds.", "Convert them at the edge."], ["Retry only what is idempotent."]];

async function read(files) {
  const repo = createRepo();
  repo.write(files);
  const result = await reflections({
    dir: repo.dir,
    settings: Object.keys(files)[0].startsWith("notes/") ? settings : {},
  });
  return { ...result, said: result.reflections.map(({ statements }) => statements.map(({ text }) => text)) };
}

const LOGS = [
  {
    name: "jules.md",
    path: ".Jules/Bolt.md",
    role: "bolt",
    said: [
      [
        "Building a formatter for each row made the café's invoice table slow.",
        "Create formatters once, outside the loop.",
      ],
      ["Each order fetched its customer alone.", "Fetch customers in one query, and split on `\\n` only afterwards."],
    ],
  },
  {
    name: "ralph.txt",
    path: "scripts/ralph/archive/old/progress.txt",
    role: "agent",
    said: [
      ["Rebuild the core package before running tests", "Coupon codes compare without case"],
      ["The form library trims input by itself"],
    ],
  },
  {
    name: "learnings.md",
    path: ".learnings/LEARNINGS.md",
    role: "agent",
    said: [
      ["The staging database is shared.", "Ask before truncating a table on staging."],
      ["The image build ran out of memory.", "Build with `--max-old-space-size=4096`."],
    ],
  },
  {
    name: "lessons.md",
    path: "tasks/lessons.md",
    role: "agent",
    said: [
      ["Edited the manifest by hand.", "Add dependencies with the package manager."],
      ["**Rebase first.** A branch that is behind hides conflicts."],
      ["Sign every tag."],
      ["Used `rm` on a glob", "List the matches first"],
      ["Guessed a port", "Read it from the settings"],
      ["Progress was logged as errors.", "Log progress at the info level."],
    ],
  },
  {
    name: "squad.md",
    path: ".ai-team/agents/Ripley/history.md",
    role: "ripley",
    said: [
      ["The tax service rounds half to even, so totals can differ by a cent."],
      ["Refunds must reuse the payment's idempotency key."],
    ],
  },
  ...["notes.json", "notes.yaml", "notes.jsonl"].map((name) => ({
    name,
    path: `notes/${name}`,
    role: "api",
    said: NOTES,
  })),
];

const SAVED = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "mixed endings": (text) => text.replace(/\.\n/g, ".\r\n"),
  "a BOM": (text) => `\uFEFF${text}`,
  "UTF-16": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "UTF-16, big-endian": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
  "decomposed accents": (text) => text.normalize("NFD"),
  "other dates": (text) => text.replace(/2030-01-0(\d)(?!T)/g, "January $1, 2030"),
};

describe.each(LOGS)("$name", ({ name, path, role, said }) => {
  it("gives what was learned, and nothing else", async () => {
    const result = await read({ [path]: fixture(name) });
    expect([result.said, result.warnings, result.reflections[0].role]).toEqual([said, [], role]);
  });

  it.each(Object.entries(SAVED))("reads the same with %s", async (_, save) => {
    expect((await read({ [path]: save(fixture(name)) })).reflections).toEqual(
      (await read({ [path]: fixture(name) })).reflections,
    );
  });
});

const entry = (title, learning, action = "Act on it at once.") =>
  `## 2030-01-05 - ${title}\n**Learning:** ${learning}\n**Action:** ${action}\n`;
const JOURNAL = ".jules/bolt.md";
const CACHE = entry("Cache", "Parsing the settings on each request doubled the latency of the search page.");

describe("awkward files", () => {
  it.each([
    ["literal \\n", CACHE.replaceAll("\n", "\\n")],
    ["control bytes", CACHE.replace("settings", "set\x07\x0ctings")],
    ["a heading glued to the last entry", `Journal.${CACHE}`],
    ["an HTML comment", `<!--\n${entry("Sample", "Only a sample.")}-->\n${CACHE}`],
  ])("%s", async (_, text) => {
    expect((await read({ [JOURNAL]: text })).said).toEqual((await read({ [JOURNAL]: CACHE })).said);
  });

  it.each([
    [
      "a conflict",
      `<<<<<<< HEAD\n${CACHE}=======\n${entry("Other", "Another thing.")}>>>>>>> side\n`,
      ":1 has an unresolved",
    ],
    ["an open fence", `${CACHE}\`\`\`js\ncode\n${entry("Other", "Another thing.")}`, ":4 opens a code fence"],
  ])("%s hides nothing, and gets a warning", async (_, text, warning) => {
    const { said, warnings } = await read({ [JOURNAL]: text });
    expect([said.length, warnings]).toEqual([2, [expect.stringContaining(JOURNAL + warning)]]);
  });

  it("reads labels in other languages, and JSON with comments", async () => {
    expect(
      (
        await read({
          "LESSONS.md": "## 2030年1月5日 キャッシュ\n**問題**：毎回読み込んだ。\n**対策**：一度だけ読む。\n",
        })
      ).said,
    ).toEqual([["毎回読み込んだ。", "一度だけ読む。"]]);
    expect((await read({ "notes/a.json": `// ours\n${fixture("notes.json").replace(/}\n/, "},\n")}` })).said).toEqual(
      NOTES,
    );
  });

  it("reads a JSON list that was saved as JSON Lines", async () => {
    const list = JSON.stringify(JSON.parse(fixture("notes.json")).notes, null, 2);
    expect((await read({ "notes/a.jsonl": list })).said).toEqual(NOTES);
  });

  it("skips a persona, and our own rules", async () => {
    const persona =
      "# Bolt\n\nYou are Bolt.\n\n## Boundaries\n\n- Always measure first.\n\n## Pull requests\n\n**Why:** the problem it solves\n";
    expect(
      (await read({ [JOURNAL]: persona, "LESSONS.md": "- Lint first. <!-- playbook-refine:amend-1-a-001 -->\n" })).said,
    ).toEqual([]);
  });
});

describe("other shapes", () => {
  const TWICE = "**Vulnerability:** Open door.\n**Prevention:** Lock it.\n";
  it.each([
    [
      "LESSONS.md",
      "## Anti-patterns\n- Store tokens in cookies.\n- Mocking the clock.\n- Never guess.\n",
      [["Store tokens in cookies."], ["Mocking the clock."], ["Never guess."]],
    ],
    [
      "LESSONS.md",
      "## 2030-01-05 Git\n### Don't\n- Force push.\n- Commit builds.\n### Do\n- Sign tags.\n",
      [["Force push.", "Commit builds.", "Sign tags."]],
    ],
    ["LESSONS.md", "# Lessons\n\nWrite rules, not stories.\nBad: it broke. Good: pin it.\n", []],
    ["LESSONS.md", "## SQL\n❌ Use concatenation.\n✅ Use parameters.\n", [["Use concatenation.", "Use parameters."]]],
    [
      "LESSONS.md",
      "## Git\n- **Never force push** to main.\n  - Why: it lost a commit.\n",
      [["**Never force push** to main.", "it lost a commit."]],
    ],
    [
      "progress.txt",
      [1, 2].map((at) => `## Iteration ${at}\nNotes for next iteration:\n- Regenerate it\n`).join(""),
      [["Regenerate it"], ["Regenerate it"]],
    ],
    [
      JOURNAL,
      "## 2030-01-05 - Memo **Learning:** It was slow. **Action:** Cache it.\n",
      [["It was slow.", "Cache it."]],
    ],
    [
      JOURNAL,
      `## 2030-01-05 - Doors\n${TWICE}\n${TWICE.replace("door", "gate")}`,
      [
        ["Open door.", "Lock it."],
        ["Open gate.", "Lock it."],
      ],
    ],
  ])("%s %j", async (path, text, said) => {
    expect((await read({ [path]: text })).said).toEqual(said);
  });

  it("names the keys of an entry that has none of the wanted ones", async () => {
    expect((await read({ "notes/a.jsonl": '{"sumary": "x", "id": 1}' })).warnings[0]).toMatch(
      /:1 has none of the keys.*sumary, id/,
    );
  });
});

describe("history", () => {
  it("counts an entry once through an edit, a copy and a move, and makes no pattern of it", async () => {
    const repo = createRepo({ [JOURNAL]: CACHE });
    const [{ id }] = (await reflections({ dir: repo.dir })).reflections;
    repo.commit({ [JOURNAL]: CACHE.replace("doubled", "tripled") });
    repo.commit({ ".Jules/bolt.md": CACHE.replace("doubled", "tripled") });
    repo.commit({ [JOURNAL]: null, "web/.jules/bolt.md": CACHE.replace("doubled", "nearly tripled") });
    expect((await reflections({ dir: repo.dir })).reflections).toMatchObject([
      { id, cycle: 1, commit: undefined, file: "web/.jules/bolt.md" },
    ]);
    expect((await detect({ dir: repo.dir })).patterns).toEqual([]);
  });

  it("recovers a journal that each run overwrote", async () => {
    const repo = createRepo({ [JOURNAL]: CACHE });
    const first = repo.head();
    repo.commit({ [JOURNAL]: entry("Indexes", "The orders query scanned the table.", "Add an index.") });
    expect((await reflections({ dir: repo.dir })).reflections).toMatchObject([
      { cycle: 1, commit: first },
      { cycle: 2, commit: undefined },
    ]);
  });
});
