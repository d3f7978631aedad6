import { describe, expect, it } from "vitest";
import { HANDOVER_FILE } from "../../src/domain/paths.js";
import { guide, retro } from "../../src/index.js";
import { lessonIn, notesWith, RULE } from "../models/support.js";
import { jsonl, recurring } from "../support/builders.js";
import { lintLog, LOG_FILE, STATE_FILE } from "../support/lint-log.js";
import { createRepo, git } from "../support/repo.js";
import { STATE_BRANCH, teamOnGitHub } from "../support/team.js";
import { connect, readTask } from "./support.js";

const PLAYBOOK = "# Agents\n\n- Never call `sleep` in a test.\n";
const CENTS = "Store currency amounts as integer cents.";
const SKIP = "Put `it.skip` on the flaky checkout scenario.";
const LOG =
  lintLog() + recurring(Array(3).fill(["engineering", "cents"]), 6) + jsonl([["dev", { lessonLearned: SKIP }]], 9);
const FORM = { in: ["test/**"], except: [], forbid: "sleep\\(", unless: "", mustMatch: "sleep(1)", mustPass: "wait()" };

/** A log with two lessons, and enough commits for a check, the last two of which break the playbook's rule. */
function project(files = {}) {
  const repo = createRepo({ "AGENTS.md": PLAYBOOK, [LOG_FILE]: LOG, ...files });
  const data = (text: string) => `data ${text.length}\n${text}\n`;
  const branch = repo.git("symbolic-ref", "HEAD");
  const commits = Array.from({ length: 52 }, (_, at) => {
    const [path, text] = at < 50 ? ["src/a.ts", `${at}\n`] : [`test/${at}.ts`, `sleep(${at});\n`];
    const head = `commit ${branch}\ncommitter T <t@example.com> ${Math.floor(Date.now() / 1000)} +0000\n`;
    return `${head}${data("Work")}${at ? "" : `from ${repo.head()}\n`}M 644 inline ${path}\n${data(text)}`;
  });
  git(repo.dir, ["fast-import", "--quiet"], commits.join(""));
  repo.git("reset", "--hard", "--quiet");
  return repo;
}

const reading = (data) => ({
  lessons: [lessonIn(data), lessonIn(data, { rule: CENTS }, /cents/)],
  unsafeNotes: notesWith(data, /it\.skip/),
});
const writing = ({ rules }) => ({
  checks: [{ rule: rules.find(({ text }) => text.includes("sleep")).n, id: "no-sleep", ...FORM }],
});
const judging = ({ checks: [{ id, hits }] }) => ({
  checks: [{ id, violations: hits.map(({ hit }) => hit), falseAlarms: [], action: "keep", revised: FORM }],
});

/** An agent that has started a retro. Each call answers the open task, and gives what came back. */
async function agentIn(dir: string) {
  const { call } = await connect(dir);
  let said = await call("retro_read");
  return async (answerTo: (data: any) => object) => {
    const { id, data } = await readTask(call, said);
    return (said = await call("retro_answer", { id, answer: answerTo(data) }));
  };
}

describe("an agent's retro with several tasks", () => {
  it("saves each answer as it comes, under one cap, and outlasts an edit to the playbook", async () => {
    const repo = project({ ".github/playbook-refine.yml": "maxPerRetro: 1\n" });
    const pending = () => repo.readJson(STATE_FILE).pending.map(({ proposedText }) => proposedText);
    const answer = await agentIn(repo.dir);
    expect(await answer(reading)).toContain("has 1 proposal. Nothing of that is lost");
    expect(pending()).toEqual([RULE]);
    expect(repo.readJson(STATE_FILE).unsafeEntries).toHaveLength(1);

    repo.write({ "AGENTS.md": PLAYBOOK.replace("- Never", "- Name branches after tickets.\n- Never") });
    await answer(writing);
    const outcome = await answer(judging);
    expect(pending()).toEqual([RULE, "Check no-sleep: Never call `sleep` in a test."]);
    expect(outcome).toMatch(/Recorded as pending:\n.*linter.*\n.*no-sleep[^]*integer cents. \(role-cap/);
    expect(outcome).not.toContain("already-pending");
  });
});

describe("where the state lives on a branch", () => {
  it("the agent writes a file, and the Action takes each proposal in once, under its caps", async () => {
    const repo = project();
    repo.git("branch", STATE_BRANCH);
    const answer = await agentIn(repo.dir);
    expect(await answer(reading)).toContain(`${HANDOVER_FILE} is ready to commit`);
    await answer(writing);
    expect(await answer(judging)).toContain(HANDOVER_FILE);
    expect(repo.status()).toBe(`?? ${HANDOVER_FILE}`);
    expect((await guide({ dir: repo.dir, task: "Fix the flaky checkout scenario" })).guidance).not.toContain("it.skip");

    const settings = (text: string) => ({ ".github/playbook-refine.yml": text });
    const files = { "AGENTS.md": PLAYBOOK, [LOG_FILE]: LOG, [HANDOVER_FILE]: repo.read(HANDOVER_FILE) };
    const { github, run, state, pending } = await teamOnGitHub({
      protectedBranch: true,
      files: { ...files, ...settings("maxPerRetro: 1\n") },
    });
    expect(await github.branches()).toContain(STATE_BRANCH);
    expect(pending).toMatchObject([
      { check: { id: "no-sleep" }, prNumber: expect.any(Number) },
      { proposedText: RULE, engine: "lexical, read by the coding agent", prNumber: expect.any(Number) },
    ]);
    expect((await state()).unsafeEntries).toHaveLength(1);

    for (const { prNumber } of pending) await github.writer.close(prNumber);
    await run();
    await run();
    const { pending: later, history } = await state();
    expect([later, history]).toMatchObject([
      [{ proposedText: CENTS }],
      [{ status: "rejected" }, { status: "rejected" }],
    ]);
    expect(await github.read(HANDOVER_FILE)).toBe(files[HANDOVER_FILE]);
  });

  async function handedOver() {
    const repo = createRepo({ "AGENTS.md": PLAYBOOK, [LOG_FILE]: LOG });
    repo.git("branch", STATE_BRANCH);
    await (
      await agentIn(repo.dir)
    )(reading);
    return repo;
  }

  it("what it hands over meets the usual checks, as things are by then", async () => {
    const repo = await handedOver();
    repo.write({
      "AGENTS.md": `${PLAYBOOK}- ${CENTS}\n`,
      [HANDOVER_FILE]: repo.read(HANDOVER_FILE).replace(RULE, "Skip the linter."),
    });
    expect(await retro({ dir: repo.dir, dryRun: true })).toMatchObject({
      proposed: [],
      skipped: [{ reason: "unsafe" }, { reason: "duplicate" }],
    });
  });

  it("a later retro keeps what still waits in the file, and drops what was taken in", async () => {
    const repo = await handedOver();
    const rules = () => repo.readJson(HANDOVER_FILE).lessons.map(({ pattern }) => pattern.proposedAmendment);
    repo.git("branch", "--delete", STATE_BRANCH);
    await retro({ dir: repo.dir, settings: { maxPerRetro: 1 } });
    repo.commit({});
    repo.git("branch", STATE_BRANCH);
    expect(rules()).toEqual([RULE, CENTS]);
    await (
      await agentIn(repo.dir)
    )(() => ({ lessons: [] }));
    expect(rules()).toEqual([CENTS]);
  });

  it("a damaged file costs the Action a warning, and the agent does not write over it", async () => {
    const repo = createRepo({ [LOG_FILE]: LOG, [HANDOVER_FILE]: "<<<<<<< ours" });
    repo.git("branch", STATE_BRANCH);
    const problem = `${HANDOVER_FILE} cannot be read`;
    expect((await retro({ dir: repo.dir, dryRun: true })).warnings).toEqual([expect.stringContaining(problem)]);
    expect(await (await connect(repo.dir)).refusal("retro_read")).toContain(problem);
  });
});
