import { describe, expect, it } from "vitest";
import {
  amendmentStatus,
  approveAmendment,
  rejectAmendment,
  replay,
  retro,
  rollbackAmendment,
} from "../../src/index.js";
import { jsonl, recurring } from "../support/builders.js";
import { lintLog, LOG_FILE, STATE_FILE } from "../support/lint-log.js";
import { createRepo } from "../support/repo.js";
import { teamOnGitHub } from "../support/team.js";

const PLAYBOOK = "# Agents\r\n\r\n* Keep commits small.";
const LINT = { whatToImprove: "Run the linter before pushing a branch." };
const other = (at, outcome = "success") => ({ outcome, lessonLearned: `Note a${at}x b${at}y c${at}z.` });
const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));

/** A team whose rule about the linter was approved after 30 reflections, a third of which taught it. */
async function afterApproval() {
  const repo = createRepo({ "AGENTS.md": PLAYBOOK, [LOG_FILE]: "" });
  const options = { dir: repo.dir };
  let cycle = 1;
  const log = (bodies) => {
    repo.write({
      [LOG_FILE]:
        repo.read(LOG_FILE) +
        jsonl(
          bodies.map((body) => ["dev", body]),
          cycle,
        ),
    });
    cycle += bodies.length;
  };
  log(many(30, (at) => (at % 3 ? other(at) : LINT)));
  const { id } = await approveAmendment({ ...options, id: (await retro(options)).proposed[0].id });
  return { repo, options, id, log, effect: async () => (await amendmentStatus(options)).effects[0] };
}

describe("a verdict", () => {
  it("is too early at 19 reflections, and no metric is made up", async () => {
    const { options, log } = await afterApproval();
    log(many(19, (at) => other(100 + at)));
    expect(await amendmentStatus(options)).toMatchObject({
      effects: [{ verdict: "too-early", moreNeeded: 1, before: { reflections: 30, recurrences: 10 } }],
      metrics: {
        repeatMistakeRate: { value: null },
        effectiveness: { value: null },
        approvalRate: { value: 1 },
        timeToDetection: { value: 23 },
      },
    });
  });

  it("is working when the lesson stops, even if agents say that they follow the rule; it is saved once", async () => {
    const { repo, options, log, effect } = await afterApproval();
    log(many(25, (at) => ({ ...other(100 + at), ...(at < 3 && { whatWorked: LINT.whatToImprove }) })));
    expect(await effect()).toMatchObject({
      verdict: "working",
      cyclesUntilRecurrence: null,
      explanation: expect.stringContaining("not seen in 25"),
    });
    await retro(options);
    expect(repo.read(".playbook-refine/bank.md")).toContain("Repeat-mistake rate: -100%");
    log([other(999)]);
    repo.commit();
    await retro(options);
    expect(repo.status()).toBe("");
  });

  it("is unclear when the roles have stopped writing of mistakes at all", async () => {
    const { log, effect } = await afterApproval();
    log(many(25, (at) => ({ whatWorked: other(100 + at).lessonLearned })));
    expect(await effect()).toMatchObject({ verdict: "unclear", workedShare: { before: 0, after: 1 } });
  });

  it("of ignored is recorded with its new evidence, and the rule is left as it is", async () => {
    const { repo, options, log, effect } = await afterApproval();
    log(many(21, (at) => (at % 3 ? other(100 + at) : LINT)));
    expect(await effect()).toMatchObject({
      verdict: "ignored",
      cyclesUntilRecurrence: 1,
      recurrences: expect.arrayContaining([expect.objectContaining({ line: 31 })]),
    });
    expect(await retro(options)).toMatchObject({ proposed: [], effects: [{ verdict: "ignored" }] });
    expect(repo.readJson(STATE_FILE).history).toMatchObject([{ effect: { verdict: "ignored" } }]);
  });

  it("of harmful brings a removal, after which the playbook is byte for byte what it was", async () => {
    const { repo, options, id, log } = await afterApproval();
    log(many(20, (at) => other(100 + at, at % 2 ? "blocked" : "success")));
    const [removal] = (await retro(options)).proposed;
    expect(removal).toMatchObject({ amendmentType: "remove_rule", revertsId: id });
    await approveAmendment({ ...options, id: removal.id });
    expect(repo.read("AGENTS.md")).toBe(PLAYBOOK);
    expect(repo.readJson(STATE_FILE).rollbacks).toMatchObject([
      { amendmentId: id, evidenceCycles: many(10, (at) => 32 + 2 * at) },
    ]);
    expect((await retro(options)).skipped).toMatchObject([{ reason: "cooldown" }]);
  });

  it("is not pressed again once its removal was rejected", async () => {
    const { options, log } = await afterApproval();
    log(many(20, (at) => other(100 + at, "partial")));
    await rejectAmendment({ ...options, id: (await retro(options)).proposed[0].id, reason: "An outage" });
    expect((await retro(options)).proposed).toEqual([]);
  });
});

describe("taking a rule out", () => {
  it("deletes a file that held nothing else, and says so in the changelog", async () => {
    const repo = createRepo({ [LOG_FILE]: lintLog() });
    const { id } = await approveAmendment({ dir: repo.dir, id: (await retro({ dir: repo.dir })).proposed[0].id });
    expect(await rollbackAmendment({ dir: repo.dir, id, reason: "Slow" })).toMatchObject({ status: "rolled_back" });
    expect([repo.exists("AGENTS.md"), repo.read(".playbook-refine/CHANGELOG.md")]).toEqual([
      false,
      expect.stringMatching(/Added to.*\n.*Removed from/),
    ]);
  });

  it("by hand is respected, as is an edit", async () => {
    const { repo, options } = await afterApproval();
    repo.write({ "AGENTS.md": repo.read("AGENTS.md").replace("Run the", "Start the") });
    await retro(options);
    expect(repo.readJson(STATE_FILE).history).toMatchObject([
      { editedByHand: "reworded", proposedText: expect.stringMatching(/^Start/) },
    ]);
    repo.write({ "AGENTS.md": PLAYBOOK });
    expect(await retro(options)).toMatchObject({
      proposed: [],
      decided: [{ status: "rolled_back" }],
      skipped: [{ reason: "cooldown" }],
    });
    expect(repo.read("AGENTS.md")).toBe(PLAYBOOK);
  });

  it.each([false, true])("works by comment, with a protected branch: %s", async (protectedBranch) => {
    const { github, run, state, number } = await teamOnGitHub({ protectedBranch, files: { "AGENTS.md": PLAYBOOK } });
    await run(await github.writer.merge(number));
    await run(await github.writer.comment(number, "/rollback-amendment Too slow"));
    if (protectedBranch) await run(await github.writer.merge((await state()).pending[0].prNumber));
    expect([await github.read("AGENTS.md"), (await state()).rollbacks]).toMatchObject([
      PLAYBOOK,
      [{ reason: "Too slow" }],
    ]);
  });
});

it("makes room at the budget first, and never counts hand-written text", async () => {
  const repo = createRepo({
    "AGENTS.md": `# Agents\n\n${"Long prose. ".repeat(900)}\n`,
    [LOG_FILE]: recurring([["dev", "lint"]]),
  });
  const options = { dir: repo.dir, settings: { budgetBytes: 150 } };
  const { id } = await approveAmendment({ ...options, id: (await retro(options)).proposed[0].id });
  repo.write({
    [LOG_FILE]: recurring([
      ["dev", "lint"],
      ["dev", "cents"],
    ]),
  });
  const full = await retro(options);
  expect([full.proposed, full.skipped.map(({ reason }) => reason)]).toMatchObject([
    [{ revertsId: id }],
    ["already-applied", "budget"],
  ]);
  await approveAmendment({ ...options, id: full.proposed[0].id });
  expect((await retro(options)).proposed).toMatchObject([{ proposedText: expect.stringContaining("cents") }]);
});

describe("two like rules in a full file", () => {
  async function fullFile() {
    const lessons: Parameters<typeof recurring>[0] = [
      ["dev", "lint"],
      ["dev", "cents"],
    ];
    const repo = createRepo({ "AGENTS.md": "# Agents\n", [LOG_FILE]: recurring(lessons) });
    const options = { dir: repo.dir, settings: { budgetBytes: 200 } };
    const rules = [];
    for (const [at, { id }] of (await retro(options)).proposed.entries())
      rules.push(await approveAmendment({ ...options, id, text: `Check the ${["oil", "fuel"][at]} gauge daily.` }));
    repo.write({ [LOG_FILE]: recurring([...lessons, ["qa", "sleep"]]) });
    return { repo, options, rules };
  }

  it("are not joined: one is retired", async () => {
    const { options } = await fullFile();
    expect((await retro(options)).proposed).toMatchObject([{ amendmentType: "remove_rule", purpose: "budget" }]);
  });

  it.each([
    ["sharpen", 1],
    ["budget", 2],
  ])("are still replaced by a stored proposal whose purpose is %s", async (purpose, count) => {
    const { repo, options, rules } = await fullFile();
    const { targetFile, section, proposedAt } = rules[0];
    const stored = {
      ...{ id: "amend-15-dev-009", status: "pending", amendmentType: "modify_existing", purpose },
      ...{ targetFile, section, proposedAt, proposedText: "Check both gauges daily." },
      replacesIds: rules.slice(0, count).map(({ id }) => id),
    };
    repo.write({ [STATE_FILE]: JSON.stringify({ ...repo.readJson(STATE_FILE), pending: [stored] }) });
    expect((await retro(options)).proposed).toEqual([]);
    await approveAmendment({ ...options, id: stored.id });
    expect(repo.read("AGENTS.md").match(/gauge/g)).toHaveLength(3 - count);
    expect(repo.readJson(STATE_FILE).stats).toMatchObject({ superseded: count });
  });
});

it("replays the past with what was known then, and writes nothing", async () => {
  const repo = createRepo({ [LOG_FILE]: lintLog(2) });
  const commit = repo.commit({ [LOG_FILE]: lintLog(3) });
  repo.commit({ [LOG_FILE]: lintLog(7), "AGENTS.md": "- Run the linter before pushing a branch.\n" });
  expect((await replay({ dir: repo.dir, every: 1 })).rules).toMatchObject([
    { cycle: 3, commit, seenBefore: 3, learnedAgain: 4 },
  ]);
  expect(repo.status()).toBe("");
});
