import { describe, expect, it } from "vitest";
import { explainLog, reflect, reflections } from "../../src/index.js";
import { removeRule, replaceRule } from "../../src/playbooks/edit.js";
import { withoutPrivate } from "../../src/text/private.js";
import { runCli } from "../support/cli.js";
import { createRepo } from "../support/repo.js";

const PIN = "Always pin the compiler.";
const SIGN = "Always sign each tag.";

async function said(dir: string, settings = {}) {
  const found = await reflections({ dir, settings });
  expect(JSON.stringify(found)).not.toContain("Initech");
  return found.reflections.flatMap(({ line, statements }) => statements.map(({ text }) => `${line} ${text}`));
}

it.each([
  ["Pin it <private>for Initech</private>.", "Pin it."],
  ['a <PRIVATE why="x > y">b</Private > c', "a c"],
  ["a<private>b<private>c</private>d</private>e", "ae"],
  ["a<private>\r\n## b\r\n- c</private>\r\nd", "a\r\n\r\n\r\nd"],
  ["a\n<private>b\nc", "a\n\n"],
  ["a<private>b `</private>` c</private>d", "ad"],
  ["a<private hidden>b</private>c", "ac"],
  ["Use <private key> and<private>b</private> go", "Use <private key> and go"],
  ["```js\na\n<private>b</private>\n```js\nc\n```", "```js\na\n\n```js\nc\n```"],
  ["Run `ssh <private>b.corp</private>` first.", "Run `ssh [redacted]` first."],
  ["```sh\nssh <private>b\nc</private>\n```", "```sh\nssh [redacted]\n\n```"],
  ["It`s <private>b` c</private> d", "It`s [redacted] d"],
  ["a ` b\n<private>c</private> ` d", "a ` b\n ` d"],
])("turns %j into %j", (text, rest) => {
  expect(withoutPrivate(text)).toBe(rest);
});

it.each([
  "Wrap it in `<private>` first.",
  "Put it between `<private>` and `</private>`, as in `<private>…</private>`.",
  "- a\n  ```html\n  <private>\n  ```\nb",
  "<private-key> <privateer> <private/> a",
])("finds no tag in %j", (text) => {
  expect(withoutPrivate(text)).toBe(text);
});

describe("private text", () => {
  const record = (lesson: string) => JSON.stringify({ lesson });
  it.each([
    ["notes.md", `- ${PIN}\n<private>\n## Initech\n- Never bill Initech twice.\n</private>\n- ${SIGN}\n`, 6],
    ["notes.md", `- ${PIN}\n- ${SIGN} <Private>Initech\n- Never bill Initech twice.\n`, 2],
    ["notes.jsonl", `${record(`${PIN} <private>a\nLesson: Never bill Initech.`)}\n${record(SIGN)}\n`, 2],
    ["notes.jsonl", `${record(`${PIN}<private>Initech</private>`).replaceAll("<", "\\u003c")}\n${record(SIGN)}\n`, 2],
    ["notes.jsonl", `${record(PIN)}\n<private>\n${record("Never bill Initech.")}\n</private>\n${record(SIGN)}\n`, 5],
    ["notes.yml", `- lesson: |\n    ${PIN} <private>a\n    Initech\n    </private>\n- lesson: ${SIGN}\n`, 5],
  ])("is not read or explained in %s, case %#", async (file, text, line) => {
    const { dir } = createRepo({ [file]: text });
    const settings = { sources: [{ path: file }] };
    expect(await said(dir, settings)).toEqual([`1 ${PIN}`, `${line} ${SIGN}`]);
    expect(JSON.stringify(await explainLog({ dir, file, settings }))).not.toContain("Initech");
  });

  it("is not recovered from a past revision", async () => {
    const repo = createRepo({ "LESSONS.md": `- ${PIN} <private>Initech asked.</private>\n` });
    repo.commit({ "LESSONS.md": `- ${SIGN}\n` });
    expect(await said(repo.dir)).toEqual([`1 ${PIN}`, `1 ${SIGN}`]);
  });

  it("is not recovered from before it was marked", async () => {
    const repo = createRepo({ "LESSONS.md": `- Never bill Initech twice.\n- ${SIGN}\n` });
    repo.commit({ "LESSONS.md": `<private>\n- Never bill Initech twice.\n</private>\n- ${SIGN}\n` });
    expect(await said(repo.dir)).toEqual([`4 ${SIGN}`]);
  });

  it("is not stored by reflect", async () => {
    const repo = createRepo();
    const record = (rest: string) => reflect({ dir: repo.dir, role: "dev", lesson: `${PIN}<private>Initech${rest}` });
    await expect(record("")).rejects.toThrow("never closed");
    await record("</private>");
    expect(repo.readJson(".playbook-refine/reflections.jsonl").reflection.lessonLearned).toBe(PIN);
  });

  it.each([
    "# Agents\n\n## Rules\n\n- Use tabs.\n<private>\n- Initech one.\n- Initech two.\n</private>\n",
    "# Agents\n\n- Use tabs.\n\n<private>\n\n## Initech rules\n\n- Initech one.\n- Initech two.\n\n</private>\n",
    "# Agents\n\n- Use tabs.\n\n<private>\n\n## Initech rules\n\n- Initech one.\n- Initech two.\n",
  ])("stays in playbook %#, and out of the proposal that edits it", async (playbook) => {
    const rule = "Always run the linter before pushing a branch.";
    const log = [1, 2, 3, 4, 5].map((day) => `## 2030-01-0${day}\n\n- ${rule}\n`).join("\n");
    const repo = createRepo({ "AGENTS.md": playbook, "LESSONS.md": log });
    const run = (...args: string[]) => runCli(["-C", repo.dir, ...args, "--json"]);
    const { id } = (await run("retro")).json.proposed[0];
    const shown = (await run("amendments", "show", id)).stdout;
    expect(shown).toContain(`+ - ${rule}`);
    expect(shown + repo.read(".playbook-refine/amendments.json")).not.toContain("Initech");
    await run("amendments", "approve", id);
    expect(repo.read("AGENTS.md")).toContain(playbook.slice(playbook.indexOf("<private>")));
    expect(withoutPrivate(repo.read("AGENTS.md"))).toContain(rule);
  });
});

it.each(["<private>a</private>", "<private>a\nb</private>"])("keeps %j when the rule beside it goes", (note) => {
  const playbook = `- Use tabs.\n- Pin it. <!-- playbook-refine:a-1 --> ${note}\n`;
  expect(removeRule(playbook, "a-1", "Rules")).toContain(`- Use tabs.\n${note}\n`);
  expect(replaceRule(playbook, { line: 2, endLine: 2 }, { id: "a-2", text: "Sign it.", section: "Rules" })).toBe(
    `- Use tabs.\n- Sign it. <!-- playbook-refine:a-2 -->${note}\n`,
  );
});

it("names the line of a tag that hides the rest of a log", async () => {
  const warningsOn = async (text: string) =>
    (await reflections({ dir: createRepo({ "LESSONS.md": `- ${PIN}\n${text}` }).dir })).warnings;
  expect(await warningsOn(`- <private>Initech\n- ${SIGN}\n`)).toEqual([
    expect.stringMatching(/^LESSONS.md:2 .*never closed.*Close it/),
  ]);
  expect(await warningsOn("<private>Initech</private>")).toEqual([]);
});
