import { describe, expect, it } from "vitest";
import { reflections } from "../../../src/index.js";
import { LOG_FILE } from "../../support/lint-log.js";
import { createRepo } from "../../support/repo.js";

const ROTATION = "agents/state/rotation.json";
const entry = (cycle, whatWorked = `Lesson: Thing number${cycle} matters.`) => ({
  role: "dev",
  cycle,
  reflection: { outcome: "success", whatWorked },
});
const rotation = (...history) => ({ [ROTATION]: JSON.stringify({ history }, null, 2) });
const line = (lessonLearned) => `${JSON.stringify({ role: "dev", reflection: { lessonLearned } })}\n`;
const read = async (repo, more = {}) => (await reflections({ dir: repo.dir, ...more })).reflections;

describe("reading rotation.json", () => {
  it("recovers what rotated out, with the commit that last held it", async () => {
    const repo = createRepo(rotation(entry(1), entry(2)));
    const held = repo.commit({ "other.txt": "unrelated" });
    repo.commit(rotation(entry(2), entry(3)));
    repo.write(rotation(entry(3), entry(4)));
    expect((await read(repo)).map(({ cycle, commit }) => [cycle, commit])).toEqual([
      [1, held],
      [2, repo.head()],
      [3, undefined],
      [4, undefined],
    ]);
    expect((await read(repo, { history: false })).map(({ cycle }) => cycle)).toEqual([3, 4]);
  });

  it("finds an entry that came and went on a merged branch", async () => {
    const repo = createRepo(rotation(entry(1)));
    repo.git("switch", "-qc", "side");
    repo.commit(rotation(entry(2)));
    repo.commit(rotation(entry(3)));
    repo.git("switch", "-q", "main");
    repo.git("merge", "--no-ff", "-qm", "Merge", "side");
    expect((await read(repo)).map(({ cycle }) => cycle)).toEqual([1, 2, 3]);
  });

  it("keeps an edited entry's first id and its newest words", async () => {
    const repo = createRepo(rotation(entry(1, "First words.")));
    const [{ id }] = await read(repo);
    repo.commit(rotation(entry(1, "Something else entirely.")));
    expect(await read(repo)).toMatchObject([{ id, statements: [{ text: "Something else entirely." }] }]);
  });

  it("splits inline labels and drops placeholders", async () => {
    const text = "What worked: Small steps. What to improve: N/A. Lesson: Keep `Lesson: x` in code.";
    expect((await read(createRepo(rotation(entry(1, text), entry(2, "None")))))[0].statements).toEqual([
      { kind: "worked", text: "Small steps." },
      { kind: "lesson", text: "Keep `Lesson: x` in code." },
    ]);
  });

  it("warns of a shallow clone", async () => {
    const repo = createRepo(rotation(entry(1)));
    repo.commit(rotation(entry(2)));
    expect((await reflections({ dir: repo.clone({ depth: 1 }).dir })).warnings).toEqual([
      expect.stringContaining("fetch-depth: 0"),
    ]);
  });
});

describe("the clock", () => {
  it("numbers entries in the order they entered history, uncommitted ones last", async () => {
    const repo = createRepo(rotation(entry(40)));
    repo.commit({ [LOG_FILE]: line("Committed first.") });
    repo.write({ [LOG_FILE]: line("Written later, on top.") + line("Committed first.") });
    expect((await read(repo)).map(({ cycle, line }) => [cycle, line])).toEqual([
      [40, 3],
      [41, 2],
      [42, 1],
    ]);
  });
});
