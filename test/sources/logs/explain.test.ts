import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { type Explanation, explainLog, InputError } from "../../../src/index.js";
import { explanationText } from "../../../src/render/explanation.js";
import { resolveSettings } from "../../../src/settings/resolve.js";
import { logFinder } from "../../../src/sources/logs/discovery.js";
import { explain } from "../../../src/sources/logs/explain/explain.js";
import { runCli } from "../../support/cli.js";
import { createRepo } from "../../support/repo.js";

const settings = resolveSettings({});
const PIN = "Pin the compiler version in the build image.";

const explained = (path: string, text: string) =>
  explain(logFinder(settings).logAt(path)!, Buffer.from(text), settings.limits);
const fates = ({ parts }: Explanation) =>
  parts.map(({ line, reason, taken }) => `${line} ${reason ?? taken.map(({ kind }) => kind).join()}`);

function repoWith(files: Record<string, string>) {
  const repo = createRepo();
  repo.write(files);
  return repo.dir;
}

describe("the parts of a log", () => {
  it("gives every part of a lessons file its fate", () => {
    const lines = [
      ["---\ntitle: notes\n---", "front-matter"],
      ["# Lessons", "heading"],
      ["Read this before you start.", "introduction"],
      ["<!-- newest first -->", "comment"],
      ["## Entry format\n- One line each", "template"],
      ["## Drift", "title"],
      ["- **Problem**: The image\n  moved on.", "improve"],
      ["- **Area**: image", "bookkeeping"],
      [`- **Fix**: ${PIN}`, "lesson"],
      ["```\nmake image\n```", "code"],
      ["## Queues", "heading"],
      ["- ~~Retry every job for ever.~~", "retracted"],
      ["- None", "placeholder"],
      ["- [Retries](retries.md) — all about them", "index"],
      ["## Next steps", "heading"],
      ["- Move the importer", "plan"],
    ];
    const { parts, entries } = explained("LESSONS.md", lines.map(([text]) => text).join("\n\n"));
    expect(parts.map(({ reason, taken }) => reason ?? taken[0]?.kind)).toEqual(lines.map(([, fate]) => fate));
    expect(parts[6]).toMatchObject({ line: 16, endLine: 17, taken: [{ text: "The image moved on.", entry: 14 }] });
    expect(entries).toBe(1);
  });

  it("tells a story's report from its learnings", () => {
    const text = `## 2030-01-02 - US-1\n- Built the basket\n- **Learnings for future iterations:**\n  - ${PIN}\n`;
    expect(fates(explained("progress.txt", text))).toEqual(["1 heading", "2 beside-lesson", "3 label", "4 lesson"]);
  });

  it("goes through records line by line", () => {
    const text = `{"reflection":{"whatWorked":"Small steps.","lessonLearned":"${PIN}"}}\n{"note":"${PIN}"}\n`;
    expect(fates(explained(".playbook-refine/reflections.jsonl", text))).toEqual(["1 worked,lesson", "2 other-field"]);
  });

  it("works for a reader that rewords, and knows nothing of it", () => {
    const read = () => [{ line: 2, statements: [{ kind: "lesson" as const, text: PIN, line: 2, passage: 0 }] }];
    const log = { ...logFinder(settings).logAt("LESSONS.md")!, read };
    expect(fates(explain(log, Buffer.from("- one thing\n- another\n"), settings.limits))).toEqual([
      "1 no-lesson",
      "2 lesson",
    ]);
  });

  it("shows both sides of a conflict, and the rest once", () => {
    const result = explained("LESSONS.md", `- ${PIN}\n<<<<<<< a\n- Seed once.\n=======\n- Lint first.\n>>>>>>> b\n`);
    expect(fates(result)).toEqual(["1 lesson", "3 lesson", "5 lesson"]);
    expect(result).toMatchObject({ entries: 3, warnings: [expect.stringContaining("merge conflict")] });
  });

  it("redacts what it leaves out, too", () => {
    const token = `ghp_${"a1B2c3".repeat(6)}`;
    const result = explained("LESSONS.md", `<!-- ${token} -->\n\n- Rotate ${token} soon.\n  - It is ${token}.\n`);
    expect(JSON.stringify(result)).not.toContain(token);
  });
});

describe("a file that is not read", () => {
  it("gets the setting that would add it, and a preview", async () => {
    const result = await explainLog({
      dir: repoWith({ "odd/[old] diary.md": `- ${PIN}\n` }),
      file: "odd/[old] diary.md",
    });
    expect(result).toMatchObject({ unread: "unknown-place", entries: 1 });
    expect(explanationText(result)).toContain(String.raw`sources: [{ path: "odd/[[]old] diary.md" }]`);
    const sources = [{ path: "odd/[[]old] diary.md" }];
    expect(logFinder({ sources, exclude: [] }).logAt(result.file)).toBeDefined();
  });

  it("is told apart by the cause", async () => {
    const dir = repoWith({ "a/LESSONS.md": `- ${PIN}\n`, "out/LESSONS.md": `- ${PIN}\n`, ".gitignore": "out/\n" });
    symlinkSync("a/LESSONS.md", join(dir, "LESSONS.md"));
    const why = async (file: string) => (await explainLog({ dir, file, settings: { exclude: ["a/**"] } })).unread;
    expect(await why("a/LESSONS.md")).toBe("excluded");
    expect(await why("out/LESSONS.md")).toBe("ignored-folder");
    expect(await why("LESSONS.md")).toBe("link");
  });

  it.each(["missing.md", "a", ".", "../outside.md"])("refuses %s", async (file) => {
    await expect(explainLog({ dir: repoWith({ "a/LESSONS.md": "" }), file })).rejects.toThrow(InputError);
  });
});

it("is offered by the command line, as text and as JSON", async () => {
  const args = ["-C", repoWith({ "LESSONS.md": `# Lessons\n\n- ${PIN}\n` }), "reflections", "--explain", "LESSONS.md"];
  expect((await runCli(args)).stdout).toMatch(/gives 1 entry[^]*3 +3 +lesson +Pin the compiler/);
  expect((await runCli([...args, "--json"])).json).toMatchObject({ file: "LESSONS.md", format: "lessons", entries: 1 });
});
