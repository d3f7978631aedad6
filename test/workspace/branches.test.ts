import { describe, expect, it } from "vitest";
import { knownRecords } from "../../src/coaching/feedback/storage.js";
import { reflect, reflectOnFeedback, reflectOnTask } from "../../src/index.js";
import { lintLog, LOG_FILE } from "../support/lint-log.js";
import { createRepo, Repo } from "../support/repo.js";
import { FEEDBACK, NOTE, PLAYBOOK, TASK } from "./support.js";

const ATTRIBUTES = ".playbook-refine/.gitattributes";

const linesIn = (repo: Repo) =>
  repo
    .read(LOG_FILE)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describe.each(["merge", "rebase"])("two branches that reflect, after a %s", (how) => {
  async function join(repo: Repo, ours: () => Promise<unknown>, theirs: () => Promise<unknown>) {
    repo.git("switch", "--quiet", "--create", "side");
    await theirs();
    repo.commit();
    repo.git("switch", "--quiet", "main");
    await ours();
    repo.commit();
    repo.git(how, "side");
  }

  it.each([
    ["no log", {}, 0],
    ["a log", { [LOG_FILE]: lintLog() }, 5],
    ["a log without a last newline", { [LOG_FILE]: lintLog().trim() }, 5],
  ])("keep every line, from %s", async (_, files, before) => {
    const repo = createRepo({ "AGENTS.md": PLAYBOOK, ...files });
    const { dir } = repo;
    const all = (name: string) => async () => {
      await reflect({ dir, ...NOTE, role: name });
      await reflectOnFeedback({ dir, feedback: { ...FEEDBACK, feature_name: name } });
      await reflectOnTask({ dir, task: { ...TASK, taskId: name } });
    };
    await join(repo, all("ours"), all("theirs"));
    expect(linesIn(repo)).toHaveLength(before + 6);
    expect(repo.read(ATTRIBUTES)).toBe("/reflections.jsonl merge=union\n");
  });

  it("count a record that one of them settled once, as settled", async () => {
    const repo = createRepo({ "AGENTS.md": PLAYBOOK });
    const { dir } = repo;
    const pass = () => reflectOnFeedback({ dir, feedback: [], feature: "checkout" });
    await reflectOnFeedback({ dir, feedback: FEEDBACK });
    repo.commit();
    await join(repo, pass, () => reflect({ dir, ...NOTE }));
    expect(linesIn(repo)).toHaveLength(4);
    expect(knownRecords(linesIn(repo), [])).toMatchObject([{ status: "APPLIED" }]);
    expect((await pass()).resolved).toEqual([]);
  });
});

describe("the attribute", () => {
  it("is added once to what the file held", async () => {
    const repo = createRepo({ [ATTRIBUTES]: "*.md text" });
    await Promise.all([1, 2].map(() => reflect({ dir: repo.dir, ...NOTE })));
    expect(repo.read(ATTRIBUTES)).toBe("*.md text\n/reflections.jsonl merge=union\n");
  });

  it.each(["*.jsonl merge=union", "*.jsonl merge=ours"])("is not added beside %s", async (line) => {
    const repo = createRepo({ ".gitattributes": line });
    await reflect({ dir: repo.dir, ...NOTE });
    expect(repo.exists(ATTRIBUTES)).toBe(false);
  });

  it("is not written without git, nor in a dry run", async () => {
    const [folder, repo] = [new Repo(), createRepo()];
    await reflect({ dir: folder.dir, ...NOTE });
    await reflect({ dir: repo.dir, ...NOTE, dryRun: true });
    expect([folder.exists(ATTRIBUTES), repo.exists(ATTRIBUTES)]).toEqual([false, false]);
  });
});
