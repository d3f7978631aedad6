import { describe, expect, it } from "vitest";
import { approveAmendment, detect, guide, reflections, retro } from "../../src/index.js";
import { runCli } from "../support/cli.js";
import { createRepo } from "../support/repo.js";
import { tempDir } from "../support/temp.js";

const LOG = "tasks/lessons.md";

/** A log in which `entry` was written on five days. */
const onFiveDays = (entry: string | ((day: number) => string)) =>
  `# Lessons\n\n${[1, 2, 3, 4, 5].map((day) => `## 2030-01-0${day}\n\n${typeof entry === "string" ? entry : entry(day)}\n\n`).join("")}`;

const proposedFrom = async (log: string, file = LOG) =>
  (await retro({ dir: createRepo({ "AGENTS.md": "# Agents\n", [file]: log }).dir, dryRun: true })).proposed.map(
    ({ proposedText }) => proposedText,
  );

const guided = async (files, task: string) =>
  (await guide({ dir: createRepo(files).dir, task })).lessons.map(({ text }) => text);

const hooked = async (repo, prompt: string) => {
  const stdin = JSON.stringify({ hook_event_name: "UserPromptSubmit", prompt, cwd: repo.dir });
  const { json } = await runCli(["hook"], { cwd: repo.dir, stdin, env: { PLAYBOOK_REFINE_CACHE: tempDir() } });
  return json?.hookSpecificOutput.additionalContext ?? "";
};

const GOVERNED = [
  ["### On the scratch cluster only\n\n- Delete the namespace.", "On the scratch cluster only: Delete the namespace."],
  ["When the sandbox is idle:\n\n- Delete the namespace.", "When the sandbox is idle: Delete the namespace."],
  ["**Sandbox only**\n\n- Delete the namespace.", "**Sandbox only**: Delete the namespace."],
  ["- In the sandbox:\n  - Delete the namespace.", "In the sandbox: Delete the namespace."],
  ["- Delete the namespace\n  - only in the sandbox", "Delete the namespace. only in the sandbox"],
  ["### Sandbox only\n\n**Rule:** delete the namespace.", "Sandbox only: delete the namespace."],
  ["**Rule (sandbox only):** delete the namespace.", "Rule (sandbox only): delete the namespace."],
  [
    "**When:** the sandbox is idle\n**Rule:** delete the namespace.",
    "When: the sandbox is idle: delete the namespace.",
  ],
  ["Never do any of these:\n\n- Delete the namespace.", "Never do any of these: Delete the namespace."],
  ["### Niemals\n\n- Delete the namespace.", "Niemals: Delete the namespace."],
  ["### Don't\n\n- Delete the namespace.", "Don't: Delete the namespace."],
  ["- Delete the namespace. Do so in the sandbox alone.", "Delete the namespace. Do so in the sandbox alone."],
];

describe.each(GOVERNED)("the entry %j", (entry, passage) => {
  it("is passed on whole by guide", async () => {
    const said = await guided({ [LOG]: onFiveDays(entry) }, "Delete the namespace");
    expect(said).toEqual([expect.stringContaining(passage)]);
  });

  it("is proposed whole", async () => {
    expect(await proposedFrom(onFiveDays(entry))).toEqual([passage.replace(/\.?$/, ".")]);
  });
});

it.each([
  "Leave **/coverage/** and **/tmp/** out of the archive.",
  "Forward *args and **kwargs in every wrapper.",
  "**Close the pool** in test teardown.",
  "Compute limits as 2**10, never as 2^10.",
])("keeps the characters of %j", async (lesson) => {
  const log = onFiveDays(`- ${lesson}`);
  expect(await proposedFrom(log)).toEqual([lesson]);
  expect(await guided({ [LOG]: log }, lesson)).toEqual([lesson]);
});

it("asks for a wording where a passage with its condition is too long for a rule", async () => {
  const condition = `When ${"the nightly import has stalled and ".repeat(12)}nobody is on call:`;
  const repo = createRepo({ [LOG]: onFiveDays(`${condition}\n\n- Restart the indexer.`) });
  expect((await detect({ dir: repo.dir })).patterns).toMatchObject([{ flags: [{ type: "needs-wording" }] }]);
});

it("leaves a journal's title out of a rule if it names one occasion, and keeps one that they all have", async () => {
  const journal = (titles: string[]) =>
    titles
      .map(
        (title, at) =>
          `## 2030-01-0${at + 1} - ${title}\n**Learning:** It hung.\n**Action:** Always reseed the tables.\n`,
      )
      .join("\n");
  const occasions = journal(["Slow checkout", "Broken search", "Empty basket", "Wrong totals", "Lost mail"]);
  expect(await proposedFrom(occasions, ".jules/bolt.md")).toEqual(["Always reseed the tables."]);
  const conditions = journal(["Preview only", "On preview", "Preview", "Only preview", "Just the preview"]);
  expect(await proposedFrom(conditions, ".jules/bolt.md")).toEqual([expect.stringMatching(/preview.*: Always/i)]);
});

it.each([(day) => `- Score moyen : ${day},5 %`, (day) => `- Build time for the shop: ${day}${day} s`])(
  "takes no figure of the day for a rule",
  async (line) => expect(await proposedFrom(onFiveDays(line))).toEqual([]),
);

it.each([
  ["**2030-01-04, billing.** A test failed.", "**billing.** A test failed."],
  ["**2030-01-04.** A test failed at noon.", "A test failed at noon."],
  ["2030-01-04; a test failed at noon.", "a test failed at noon."],
  ["**Note: a test failed at noon.**", "**a test failed at noon.**"],
])("takes only the date or the label off %j", async (lead, text) => {
  const repo = createRepo({ [LOG]: `# Lessons\n\n## Clocks\n\n${lead}\n\n**Rule:** freeze the clock.\n` });
  expect((await reflections({ dir: repo.dir })).reflections[0].statements[0].text).toBe(text);
});

describe("guide", () => {
  it.each([
    ["## Tags\n\nNever do these:\n\n- Move a published tag.", "Tags: Never do these: Move a published tag."],
    ["## 禁止\n\n- Move a published tag.", "禁止: Move a published tag."],
    ["## Avoid\n\n### Tags\n\n- Move a published tag.", "Avoid: Tags: Move a published tag."],
    ["- In forks:\n  - Move a published tag.", "In forks: Move a published tag."],
    ["- Move a published tag\n  - only in a fork", "Move a published tag. only in a fork"],
  ])("gives the playbook's %j with what governs it", async (playbook, passage) => {
    expect(await guided({ "AGENTS.md": playbook }, "Move the published tag")).toEqual([passage]);
  });

  it.each([
    "- **Invoices**: Totals are shown in bold - print them from the invoice dialog",
    "- `printInvoice(id)` - Print the invoice totals",
    "- The invoice dialog prints totals. Behind a flag.",
  ])("takes no description for a rule: %j", async (playbook) => {
    expect(await guided({ "AGENTS.md": playbook }, "Print the invoice totals")).toEqual([]);
  });

  it("gives a scoped rule with its globs, and not for a file outside them", async () => {
    const files = { ".cursor/rules/py.mdc": "---\nglobs: *.py\n---\n- Sort the imports by name.\n" };
    expect(await guided(files, "Sort the imports of app/main.py")).toEqual([
      expect.stringMatching(/^For `.*\*\.py`: Sort the imports by name\.$/),
    ]);
    expect(await guided(files, "Sort the imports of app/main.ts")).toEqual([]);
  });

  it("says that a passage goes on, or is too long, and never cuts it", async () => {
    const code = "# Lessons\n\n## Tags\n\n**Rule:** sign each tag like so:\n\n```sh\ngit tag -s\n```\n";
    expect(await guided({ [LOG]: code }, "Sign the tag")).toEqual([
      "Tags: sign each tag like so: (It goes on in its file.)",
    ]);
    const long = `# Lessons\n\n## Tags\n\n**Rule:** sign each tag${", and look twice".repeat(70)}, but only in forks.\n`;
    expect(await guided({ [LOG]: long }, "Sign the tag")).toEqual([
      "Tags: (This passage is too long to quote. Read it in its file.)",
    ]);
  });

  it("gives the file and line, as the hook does", async () => {
    const repo = createRepo({ [LOG]: "# Lessons\n\n- Store prices in cents.\n- Sign each release tag.\n" });
    const place = `(not approved by a person; ${LOG}:4)`;
    expect((await guide({ dir: repo.dir, task: "Sign the release tag" })).guidance).toContain(place);
    expect(await hooked(repo, "Sign the release tag")).toContain(place);
  });
});

describe("an applied rule", () => {
  const RULE = "Mock the database in integration tests.";
  const TASK = "Write integration tests for the database";

  async function afterEditing(edit: (line: string) => string) {
    const repo = createRepo({ "AGENTS.md": "# Agents\n", [LOG]: onFiveDays(`- ${RULE}`) });
    await approveAmendment({ dir: repo.dir, id: (await retro({ dir: repo.dir })).proposed[0].id });
    repo.commit({
      "AGENTS.md": repo.read("AGENTS.md").replace(/^- Mock.*$/m, edit),
      [LOG]: `${repo.read(LOG)}## 2030-02-01\n\n- ${RULE}\n`,
    });
    return [(await guide({ dir: repo.dir, task: TASK })).guidance, await hooked(repo, TASK)];
  }

  it("is served with its place", async () => {
    for (const said of await afterEditing((line) => line)) expect(said).toMatch(/Mock the database.*AGENTS\.md:5\)$/);
  });

  it.each([
    ["deleted", () => ""],
    ["commented out", (line) => `<!-- ${line} -->`],
    ["commented out within its item", (line) => `- <!-- ${line.slice(2)} -->`],
    ["put in a comment of several lines", (line) => `<!--\n${line}\n-->`],
    ["struck through", (line) => line.replace(RULE, `~~${RULE}~~`)],
  ])("is not served once it is %s, from the state or from the log", async (_, edit) => {
    expect(await afterEditing(edit)).toEqual(["", ""]);
  });

  it("is served only as it now reads once it is reversed", async () => {
    for (const said of await afterEditing((line) => line.replace("Mock", "Never mock"))) {
      expect(said).toContain("Never mock the database");
      expect(said).not.toContain(RULE);
    }
  });
});
