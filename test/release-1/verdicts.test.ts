import { describe, expect, it } from "vitest";
import { type Entry, type Format, FORMATS } from "../effects/project.js";
import { createRepo, type Repo } from "../support/repo.js";
import { copyOf, current, firstRelease } from "./support.js";

const old = firstRelease();

const DAY_MS = 86_400_000;
const BEFORE = 30;
const AFTER = 24;
const ENDINGS = ["a branch", "any branch", "the branch", "your branch", "each branch", "every branch"];

/** The first release took the same words for one sighting, so no two of these are alike. */
const lint = (cycle: number) => `Run the linter before pushing ${ENDINGS[cycle % ENDINGS.length]} (#${cycle}).`;
const other = (cycle: number) => `Note a${cycle}x b${cycle}y c${cycle}z.`;

/** The bundle reads the real clock, so entries are dated by days from now. */
function entriesOf(count: number, cycle: number, day: number, noteOf: (cycle: number) => Partial<Entry>): Entry[] {
  return Array.from({ length: count }, (_, at) => ({
    role: "dev",
    cycle: cycle + at,
    at: new Date(Date.now() + (day + at) * DAY_MS),
    outcome: "success",
    text: other(cycle + at),
    ...noteOf(cycle + at),
  }));
}

const relapsing = (cycle: number) => (cycle % 3 ? {} : { text: lint(cycle) });
const textOf = (format: Format, entries: Entry[]) => entries.map(format.write).join("");

async function approvedByOld(format: Format): Promise<Repo> {
  const repo = createRepo({
    "AGENTS.md": "# Agents\n",
    "notes/diary.md": textOf(FORMATS.jules, entriesOf(25, 500, -400, relapsing)),
    [format.path]: textOf(format, entriesOf(BEFORE, 1, -BEFORE - 1, relapsing)),
  });
  const [{ id }] = (await old(repo, ["retro"])).proposed;
  await old(repo, ["amendments", "approve", id]);
  repo.commit();
  return repo;
}

const CHANGES: Record<string, (repo: Repo) => void> = {
  nothing() {},
  "an older source": (repo) =>
    repo.write({ ".github/playbook-refine.yml": "sources:\n  - { path: notes/diary.md, role: dev }\n" }),
  "a squash": (repo) => repo.git("reset", "--soft", repo.git("commit-tree", "-m", "Squash", "HEAD^{tree}")),
  "an older source and a squash"(repo) {
    CHANGES["an older source"](repo);
    CHANGES["a squash"](repo);
  },
};

describe.each(Object.entries(FORMATS))("the first release's rule from a %s log", (_, format) => {
  it.each([
    { verdict: "working", noteOf: () => ({}), recurrences: 0 },
    { verdict: "ignored", noteOf: relapsing, recurrences: AFTER / 3 },
  ])("is $verdict, also with an older source or squashed history", async ({ verdict, noteOf, recurrences }) => {
    const repo = await approvedByOld(format);
    repo.commit({ [format.path]: repo.read(format.path) + textOf(format, entriesOf(AFTER, BEFORE + 1, 1, noteOf)) });
    for (const [name, change] of Object.entries(CHANGES)) {
      const copy = copyOf(repo);
      change(copy);
      expect.soft((await current(copy, ["amendments", "status"])).effects, `after ${name}`).toMatchObject([
        {
          verdict,
          before: { reflections: BEFORE, recurrences: BEFORE / 3 },
          after: { reflections: AFTER, recurrences },
        },
      ]);
    }
  });
});
