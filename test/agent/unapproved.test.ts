import { expect, it } from "vitest";
import { approveAmendment, rejectAmendment, retro } from "../../src/index.js";
import { many } from "../support/pulls.js";
import { lintLog, LOG_FILE, STATE_FILE } from "../support/lint-log.js";
import { createRepo } from "../support/repo.js";
import { PLAYBOOK, withRule } from "../workspace/support.js";
import { connect, readTask } from "./support.js";

const REMARK = "Please add a changeset for every change to the public API.";
const COMMENTS = many(5, (at) => ({
  id: at + 1,
  html_url: `https://github.com/a/b/pull/${at + 1}#discussion_r${at + 1}`,
  user: { login: "wendy", type: "User" },
  author_association: "MEMBER",
  body: REMARK,
  path: "src/index.ts",
  created_at: new Date(Date.UTC(2020, 0, at + 1)).toISOString(),
}));

async function reviewed() {
  const repo = createRepo({
    "AGENTS.md": PLAYBOOK,
    ".github/playbook-refine.yml": "sources: [{ path: reviews.json, format: github-reviews }]\n",
    "reviews.json": JSON.stringify(COMMENTS),
  });
  const [{ id, supportingEvidence }] = (await retro({ dir: repo.dir })).proposed;
  repo.commit({ [LOG_FILE]: lintLog() });
  const { call, refusal } = await connect(repo.dir);
  async function allSaid() {
    const task = await readTask(call, await call("retro_read"));
    return [
      ...task.parts,
      await call("retro_answer", { id: task.id, answer: { lessons: [], singles: [] } }),
      await call("amendments"),
      await call("amendments", { id }),
      await call("patterns"),
      await refusal("patterns", { id: supportingEvidence!.pattern!.id }),
    ].join("\n");
  }
  const amend = (facts: object) => {
    const { pending, history, ...rest } = repo.readJson(STATE_FILE);
    const records = [...pending, ...history].map((each) => ({ ...each, ...facts }));
    repo.write({ [STATE_FILE]: JSON.stringify({ ...rest, history: records }) });
  };
  return { options: { dir: repo.dir, id, by: "ann" }, allSaid, amend };
}

it.each<[string, (made: Awaited<ReturnType<typeof reviewed>>) => unknown]>([
  ["pending", () => undefined],
  ["rejected", ({ options }) => rejectAmendment({ ...options, reason: "No changesets here" })],
  ["expired", ({ amend }) => amend({ status: "expired" })],
  ["merged by a bot", ({ options, amend }) => approveAmendment(options).then(() => amend({ unreviewed: true }))],
])("no tool shows a word of a review whose proposal is %s", async (_, prepare) => {
  const made = await reviewed();
  await prepare(made);
  const said = await made.allSaid();
  expect(said).toContain("A rule from code review");
  expect(said).toContain("linter");
  expect(said).not.toMatch(/changeset|public API/i);
});

it("shows the words that a person approved, and not the remarks behind them", async () => {
  const { options, allSaid } = await reviewed();
  await approveAmendment({ ...options, text: "Describe each release." });
  const said = await allSaid();
  expect(said).toContain("(approved, AGENTS.md): Describe each release.");
  expect(said).not.toMatch(/changeset|public API/i);
});

it("gives an applied rule as the playbook has it at each call", async () => {
  const { repo, id } = await withRule();
  const tagged = repo.read("AGENTS.md");
  const { call } = await connect(repo.dir);
  for (const [playbook, line] of [
    [tagged.replace(/^- .* </m, "- Leave checks to CI. <"), "(approved, AGENTS.md): Leave checks to CI."],
    [tagged.replace(/^- .*/m, "<!-- $& -->"), "(rolled_back, AGENTS.md): A rule that is no longer"],
    [PLAYBOOK, "(rolled_back, AGENTS.md): A rule that is no longer"],
  ]) {
    repo.write({ "AGENTS.md": playbook });
    for (const said of [await call("amendments"), await call("amendments", { id })]) {
      expect(said).toContain(line);
      expect(said).not.toContain("linter");
    }
  }
});
