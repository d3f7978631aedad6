import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { approveAmendment, reflections, retro, rollbackAmendment } from "../../src/index.js";
import { lintLog, LOG_FILE } from "../support/lint-log.js";
import { createRepo } from "../support/repo.js";

const PLAYBOOK = "# Café\n\n## Checklist\n\n- Keep commits small.\n\n## Style\n\n- Say “why” \uFFFD.\n";
const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le");
const windows1252 = (text: string) => Buffer.from(text, "latin1");
const SAVED = {
  "UTF-8 with a mark": (text) => Buffer.from(`\uFEFF${text}`),
  "UTF-16 and CRLF": (text) => utf16(text.replaceAll("\n", "\r\n")),
  "UTF-16, big-endian": (text) => utf16(text).swap16(),
  CR: (text) => Buffer.from(text.replaceAll("\n", "\r")),
  "UTF-16 and CR": (text) => utf16(text.replaceAll("\n", "\r")),
};

async function proposedIn(files) {
  const repo = createRepo({ [LOG_FILE]: lintLog(), "AGENTS.md": PLAYBOOK, ...files });
  const { proposed, warnings } = await retro({ dir: repo.dir });
  repo.commit();
  return { repo, warnings, options: { dir: repo.dir, id: proposed[0].id } };
}

describe("an edit", () => {
  it.each(Object.entries(SAVED))("of a playbook in %s lands under its heading, and is undone", async (_, save) => {
    const [plain, saved] = [await proposedIn({}), await proposedIn({ "AGENTS.md": save(PLAYBOOK) })];
    for (const { options } of [plain, saved]) await approveAmendment(options);
    const bytes = () => readFileSync(saved.repo.path("AGENTS.md"));
    expect(plain.repo.read("AGENTS.md")).toMatch(/small\.\n- Run the linter.*\n\n## Style/);
    expect([bytes(), saved.warnings]).toEqual([save(plain.repo.read("AGENTS.md")), []]);
    await rollbackAmendment({ ...saved.options, reason: "A trial" });
    expect(bytes()).toEqual(save(PLAYBOOK));
  });

  it.each([
    ["AGENTS.md", ":3 is not UTF-8", windows1252("# Guide\n\nThe caf\xe9 is slow.\n")],
    ["AGENTS.md", ":1 is not UTF-8", Buffer.from("# Guide\n", "utf16le")],
    ["AGENTS.md", ":2 is not UTF-8", Buffer.concat([Buffer.from("# Guide\n"), utf16("- Appended.\n")])],
    ["AGENTS.md", ":2 is not UTF-8", Buffer.concat([utf16("# Guide\n"), Buffer.from("odd")])],
    ["AGENTS.md", ":2 ends in CR", Buffer.from("# Guide\n## Checklist\r- One.\r## Style\r- Two.\n")],
    [".playbook-refine/bank.md", ":1 is not UTF-8", windows1252("# Caf\xe9\n")],
    [".playbook-refine/CHANGELOG.md", ":1 is not UTF-8", windows1252("# Caf\xe9\n")],
  ])("is refused, and nothing is written: %s%s (%#)", async (path, cause, bytes) => {
    const { repo, options } = await proposedIn({});
    repo.commit({ [path]: bytes });
    await expect(approveAmendment(options)).rejects.toThrow(path + cause);
    expect(repo.status()).toBe("");
  });
});

describe("text in another encoding", () => {
  const [first, last] = ["- Pin every image.\n", "- Lock the café.\n"];

  it.each([
    ["Windows-1252", windows1252("- Never trust the caf\xe9\x92s clock.\n")],
    ["Shift JIS", Buffer.concat([Buffer.from("- Never write "), Buffer.from("93fa967b0a", "hex")])],
    ["UTF-16", Buffer.concat([Buffer.from("- "), Buffer.from("Never trust a clock.", "utf16le"), Buffer.from("\n")])],
  ])("costs a log the entry in %s, with a warning", async (_, line) => {
    const { dir } = createRepo({ "LESSONS.md": Buffer.concat([Buffer.from(first), line, Buffer.from(last)]) });
    const read = await reflections({ dir });
    expect([read.reflections.map(({ statements }) => statements[0].text), read.warnings]).toEqual([
      ["Pin every image.", "Lock the café."],
      [expect.stringMatching(/^LESSONS.md:2 is not UTF-8.* Save the whole file as UTF-8/)],
    ]);
  });

  it("gets a warning in a playbook", async () => {
    const { warnings } = await proposedIn({ "AGENTS.md": windows1252("# Caf\xe9\n") });
    expect(warnings).toEqual([expect.stringContaining("AGENTS.md:1 is not UTF-8")]);
  });

  it.each([
    [".github/playbook-refine.yml", "exclude: [caf\xe9.md]\n", ":1 is not UTF-8"],
    [".playbook-refine/amendments.json", '{"note": "caf\xe9"}', " is damaged: line 1 is not UTF-8"],
  ])("stops the run in %s", async (path, text, cause) => {
    await expect(retro({ dir: createRepo({ [path]: windows1252(text) }).dir })).rejects.toThrow(path + cause);
  });
});
