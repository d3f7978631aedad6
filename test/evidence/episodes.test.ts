import { describe, expect, it } from "vitest";
import { interleaved } from "../../src/evidence/gathered.js";
import { sideFinder } from "../../src/evidence/timeline.js";
import { reflectOnFeedback, rejectAmendment, retro } from "../../src/index.js";
import { reflection } from "../support/builders.js";
import { LOG_FILE } from "../support/lint-log.js";
import { createRepo } from "../support/repo.js";
import { bullets, day, episodes, frequencies, LESSONS, lines, LINT, OTHERS, read } from "./support.js";

const parts = (mark) =>
  ["Problem", "Solution", "Why it helps", "Prevention"]
    .map((name, at) => `${mark} ${name}\n\nLint step ${"abcd"[at]}x before pushing.\n\n`)
    .join("");
const story = (heading, lesson = LINT) => `## ${heading}\n- Learnings:\n  - ${lesson}\n---\n`;

describe("an episode", () => {
  it.each([
    ["a write-up in a file of its own", 1, { "tasks/lessons/red-build.md": `# Red build\n\n${parts("##")}` }],
    ["each write-up in a log", 2, { [LESSONS]: `## Red build\n\n${parts("###")}## Late review\n\n${parts("###")}` }],
    [
      "a postmortem",
      1,
      { "tasks/lessons/outage.md": `# Outage\n\n## What went wrong\n\n${OTHERS[0]}\n\n## Lessons\n\n${bullets(LINT)}` },
    ],
    [
      "each story's file",
      2,
      { "tasks/lessons/US-1.md": bullets(LINT, ...OTHERS), "tasks/lessons/US-2.md": bullets(LINT) },
    ],
    ["each story with only a title", 2, { "progress.txt": story("2030-01-01 - Cart") + story("2030-01-01 - Login") }],
    ["a day's bullets", 2, { [LESSONS]: day(1, ...OTHERS) + day(2, LINT) }],
    [
      "each bullet under a topic",
      3,
      { [LESSONS]: `# Lessons (since 2030-01-01)\n\n## Shell\n\n${bullets(...OTHERS)}` },
    ],
    ["each bullet under a month", 3, { [LESSONS]: `## March 2030\n\n### Shell\n\n${bullets(...OTHERS)}` }],
    ["each bullet of a topic's file", 3, { "tasks/lessons/shell.md": `# Shell\n\n${bullets(...OTHERS)}` }],
    [
      "a story that took two tries",
      1,
      { "progress.txt": story("2030-01-01 - US-1: Cart") + story("2030-01-02 - US-1: Cart", OTHERS[0]) },
    ],
    [
      "each story that reuses a number",
      2,
      { "progress.txt": story("2030-01-01 - US-1: Cart") + story("2030-01-01 - US-1: Login", OTHERS[0]) },
    ],
    ["each line of our own log", 3, { [LOG_FILE]: lines(...Array(3).fill({ reflection: { lessonLearned: LINT } })) }],
  ])("is %s", async (_, count, files) => {
    expect(await episodes(createRepo(files))).toBe(count);
  });

  it("is a round of feedback, in which a minor remark is no setback; and a pass is a success, once", async () => {
    const repo = createRepo();
    const options = { dir: repo.dir, feature: "cart", role: "dev" };
    const items = ["cart", "order", "pay", "ship"].map((name) => ({
      critique: `Missing null check on the user in ${name}`,
      severity: "minor",
    }));
    await reflectOnFeedback({ ...options, feedback: items });
    expect([await episodes(repo), await frequencies(repo)]).toEqual([1, []]);
    for (let call = 0; call < 2; call++) await reflectOnFeedback({ dir: repo.dir, feature: "cart", feedback: [] });
    expect((await read(repo)).map(({ outcome, role }) => [outcome, role])).toEqual([
      ...Array(4).fill([null, "dev"]),
      ["success", "dev"],
    ]);
    expect(await episodes(repo)).toBe(2);
  });
});

describe("the same words", () => {
  it("count again on each date, also where the log is overwritten", async () => {
    const [appended, overwritten] = [createRepo(), createRepo()];
    for (const number of [1, 2, 3, 4]) {
      appended.commit({ [LESSONS]: (number > 1 ? appended.read(LESSONS) : "") + day(number, LINT) });
      overwritten.commit({ [LESSONS]: day(number, LINT) });
    }
    expect([await frequencies(appended), await frequencies(overwritten)]).toEqual([[4], [4]]);
  });

  it.each(["# Lessons - DATE", "# Lessons\n\nDate: DATE"])("count again under each %j", async (top) => {
    const repo = createRepo();
    for (const number of [1, 2, 3])
      repo.commit({ [LESSONS]: `${top.replace("DATE", `2030-01-0${number}`)}\n\n${bullets(LINT)}` });
    expect(await frequencies(repo)).toEqual([3]);
  });

  it("count again in each write-up", async () => {
    const files = ["Cart", "Login", "Search"].map((name) => [
      `tasks/lessons/${name}.md`,
      `# ${name} broke\n\n## Prevention\n\n${LINT}\n`,
    ]);
    expect(await frequencies(createRepo(Object.fromEntries(files)))).toEqual([3]);
  });

  const journal = `## 2030-01-01 - Lint\n**Learning:** The build was red.\n**Action:** ${LINT}\n`;
  const longer = `${LINT} Otherwise the shared pipeline turns red, blocks every colleague and wastes an afternoon on reruns.`;
  const numbered = (cycle) =>
    lines(...[1, cycle, 3].map((each, at) => ({ cycle: each, reflection: { lessonLearned: OTHERS[at] } })));
  it.each([
    ["a move", { [LESSONS]: day(1, LINT) }, { [LESSONS]: null, "LESSONS.md": day(1, LINT) }],
    [
      "a rename that changes the role",
      { ".jules/bolt.md": journal },
      { ".jules/bolt.md": null, ".jules/speed.md": journal },
    ],
    [
      "an archive",
      { [LESSONS]: day(1, LINT) },
      { "tasks/lessons-archive.md": `## Archived 2030-06-01\n\n${bullets(LINT)}` },
    ],
    [
      "a rename with an edit",
      { ".jules/bolt.md": journal },
      { ".jules/bolt.md": null, ".jules/speed.md": journal.replace(LINT, longer) },
    ],
    ["an extension", { [LESSONS]: day(1, LINT) }, { [LESSONS]: day(1, longer) }],
    ["a new date over an unchanged list", { [LESSONS]: day(1, ...OTHERS) }, { [LESSONS]: day(2, ...OTHERS) }],
    ["a corrected cycle", { [LOG_FILE]: numbered(2000) }, { [LOG_FILE]: numbered(2) }],
  ])("keep their id, and count once, after %s", async (_, before, after) => {
    const repo = createRepo(before);
    const ids = async () => (await read(repo)).map(({ id }) => id).sort();
    const first = await ids();
    repo.commit(after);
    expect(await ids()).toEqual(first);
  });
});

it("believes a log's own counter, and takes its rise for new evidence", async () => {
  const entry = (count) => ({
    ".learnings/LEARNINGS.md": `## [LRN-20300101-001] correction\n\n### Summary\n${LINT}\n\n### Metadata\n- Recurrence-Count: ${count}\n`,
  });
  const repo = createRepo(entry(7));
  const options = { dir: repo.dir, settings: { cooldownCycles: 0, cooldownDays: 0 } };
  expect(await frequencies(repo)).toEqual([7]);
  await rejectAmendment({ ...options, id: (await retro(options)).proposed[0].id, reason: "Not yet" });
  expect((await retro(options)).skipped).toMatchObject([{ reason: "no-new-evidence" }]);
  repo.commit(entry(8));
  expect((await retro(options)).proposed).toHaveLength(1);
});

it("says that a lesson recurs although a rule covers it only after that rule", async () => {
  const log = (count) => ({ [LESSONS]: Array.from({ length: count }, (_, at) => day(at + 1, LINT)).join("") });
  const repo = createRepo(log(5));
  repo.commit({ "AGENTS.md": bullets(LINT) });
  const why = async () => (await retro({ dir: repo.dir, dryRun: true })).skipped[0].detail;
  expect(await why()).toMatch(/^AGENTS.md:1 .* covers it$/);
  repo.commit(log(6));
  expect(await why()).toContain("recurs although");
});

it("places what came from no file by its time alone", () => {
  const at = (number) => `2030-01-0${number}T00:00:00Z`;
  const logged = [1, 3].map((number) => reflection(number, LINT, { observed: { at: at(number) } }));
  const remarks = [2, 4].map((number) =>
    reflection(number * 100, LINT, {
      origin: { url: "https://example.com" },
      observed: { at: at(number), stamp: at(number) },
    }),
  );
  const { reflections } = interleaved({ reflections: logged, clock: 3 }, [{ reflections: remarks, clock: 0 }]);
  expect(reflections.map(({ id, cycle }) => [id, cycle])).toEqual([
    ["r1", 1],
    ["r200", 3],
    ["r3", 3],
    ["r400", 3],
  ]);
  expect(remarks.map(sideFinder(reflections, new Map(), { at: at(3), commits: [], guess: () => "apart" }))).toEqual([
    "before",
    "after",
  ]);
});
