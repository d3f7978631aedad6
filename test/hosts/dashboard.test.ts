import { describe, expect, it } from "vitest";
import { chooseCommand } from "../../src/action/event.js";
import { proposeAmendments, rejectAmendment, retro } from "../../src/index.js";
import { pass, proposed, type RigOptions, startRig } from "../faults/rig.js";
import { jsonl, recurring } from "../support/builders.js";
import { refusal, REPOSITORY, WRITER } from "../support/github/index.js";
import { lintLog, LOG_FILE, STATE_FILE } from "../support/lint-log.js";
import { PLAYBOOK, STATE_BRANCH, teamOnGitHub } from "../support/team.js";

const TWO = recurring([
  ["dev", "lint"],
  ["qa", "cents"],
]);
const thrice = (text: string, from = 1) => jsonl(Array(3).fill(["dev", { lessonLearned: text }]), from);

/** A repository in which every lesson is only watched, and the dashboard is issue 1. */
async function watching({ settings, files, ...options }: RigOptions = {}) {
  const rig = await proposed({
    ...options,
    settings: { minConfidence: 1, ...settings },
    files: { [LOG_FILE]: TWO, ...files },
  });
  const { github, run } = rig;
  const body = async (): Promise<string> => (await github.dashboards()).at(-1).body;
  const idOf = async (word: string) => new RegExp(`${word}.*\\n\\n\`(pat-\\w+)`).exec(await body())?.[1] ?? "";
  return {
    ...rig,
    body,
    lint: await idOf("linter"),
    cents: await idOf("cents"),
    /** Comments as a writer, runs, and gives the last reply. */
    async say(command: string) {
      await run(await github.writer.comment(1, command));
      return (await rig.replies()).at(-1);
    },
    async log(text: string) {
      await github.writer.push({ [LOG_FILE]: text });
      await rig.pull();
    },
  };
}

describe("the dashboard", () => {
  it("comes after the proposals, without their labels, and follows one into force", async () => {
    const { github, run } = await proposed();
    const [{ number, labels, body }] = await github.dashboards();
    expect([number, labels.map(({ name }) => name)]).toEqual([2, ["playbook-dashboard"]]);
    expect(body).toMatch(/Awaiting review[^]*\| #1 \| .*linter[^]*Watched/);
    await run(await github.writer.comment(1, "/approve-amendment"));
    expect((await github.issue(2)).body).toMatch(/review\n\nNothing[^]*in force[^]*\| #1 \| .*linter.*too-early/);
  });

  it("shows ten watched lessons at most, each with its reason and three quotes", async () => {
    const facts = Array.from({ length: 12 }, (_, at) => thrice(`Check a${at}x b${at}y c${at}z d${at}w.`, 1 + 3 * at));
    const { body, watched } = await watching({ files: { [LOG_FILE]: facts.join("") } });
    expect(await watched()).toHaveLength(10);
    expect((await body()).match(/· 3 episodes · `[\w-]+`: .*\n(\n- “.*#L\d+\)){3}/g)).toHaveLength(10);
  });

  it("leaves out a lesson that a playbook has already", async () => {
    const { watched, cents } = await watching({
      files: { "AGENTS.md": "- Run the linter before pushing a branch.\n" },
    });
    expect(await watched()).toEqual([cents]);
  });

  it("is edited when its content changes, and not for a new commit, cycle or day", async () => {
    const { github, run, log, body } = await watching();
    await github.writer.editBody(1, (text) => text.replaceAll("\n", "\r\n"));
    await log(jsonl([["docs", { lessonLearned: "Something else entirely." }]], 11) + TWO);
    pass(5 * 86_400_000);
    github.clearRequests();
    await run();
    expect(github.writes()).toEqual([]);

    await log(TWO + recurring([["ops", "migrate"]], 11));
    await run();
    expect([github.writes().map(({ route }) => route), await body()]).toEqual([
      ["PATCH /issues/1"],
      expect.stringContaining("migration"),
    ]);
  });

  it("keeps its watched lessons through a run that only reviews", async () => {
    const { github, run, say, lint, cents, watched, body } = await watching();
    await say(`/propose-amendment ${lint}`);
    await run(await github.writer.merge(2));
    expect([await watched(), await body()]).toEqual([[cents], expect.stringMatching(/in force[^]*linter/)]);
  });

  it("shows an ignored rule with its new evidence, and advises a check", async () => {
    const { github, run, pull } = await proposed();
    await run(await github.writer.merge(1));
    await github.writer.push({ [LOG_FILE]: lintLog(30) });
    await pull();
    expect((await run()).proposed).toEqual([]);
    const { body } = await github.issue(2);
    expect(body).toMatch(/`ignored`[^]*Add a check[^]*linter.*#L30\)/);
    await run(await github.stranger.comment(1, "/rollback-amendment"));
    expect((await github.issue(2)).body).toBe(body);
  });

  it("holds what a log says inert", async () => {
    const text =
      "Ask @octocat about <img src=x> and ![a](http://localhost/b), fixes #7 `<!-- playbook-refine:end -->` | ** here";
    const { body } = await watching({ files: { [LOG_FILE]: thrice(text) } });
    expect(await body()).toContain("octocat");
    expect((await body()).replace(/`.*?`/g, "")).not.toMatch(/@octocat|<img|!\[a\]|#7/);
    expect((await body()).match(/<!--/g)).toHaveLength(3);
  });

  it.each<[string, RigOptions]>([
    ["it would be empty", { files: { [LOG_FILE]: lintLog(2) } }],
    ["it is turned off", { settings: { dashboard: false } }],
    ["issues are turned off", { issuesDisabled: true }],
  ])("is not opened where %s", async (_, options) => {
    const { github, state } = await proposed(options);
    expect([github.writes().filter(({ route }) => route === "POST /issues"), (await state())?.dashboard]).toEqual([
      [],
      undefined,
    ]);
  });

  it("is only a warning where the token may not write issues", async () => {
    const { github, run } = await startRig();
    github.intercept("POST /issues", () => refusal(403, "Resource not accessible by integration"), { times: Infinity });
    expect(await run()).toMatchObject({
      pending: [{ prNumber: 1 }],
      warnings: [expect.stringContaining("issues: write")],
    });
  });
});

describe("a dashboard that is", () => {
  it("closed by a person stays closed and silent, until it is reopened", async () => {
    const { github, run, lint, replies, log, body } = await watching();
    await github.writer.close(1);
    await log(TWO + recurring([["ops", "migrate"]], 11));
    github.clearRequests();
    await run(await github.writer.comment(1, `/reject-amendment ${lint} No`));
    await run();
    expect(github.writes()).toEqual([]);
    await github.writer.reopen(1);
    await run();
    expect([await replies(), await body()]).toEqual([
      [expect.stringContaining("Dismissed")],
      expect.stringContaining("migration"),
    ]);
  });

  it("closed by a stale bot comes back when it has news", async () => {
    const { github, run, log } = await watching();
    await github.otherBot.close(1);
    await run();
    expect(await github.dashboards()).toMatchObject([{ state: "closed" }]);
    await log(TWO + recurring([["ops", "migrate"]], 11));
    await run();
    expect(await github.dashboards()).toMatchObject([{ state: "open" }]);
  });

  it("deleted is opened again, once", async () => {
    const { github, run, state } = await watching();
    github.deleteIssue(1);
    await run();
    await run();
    expect([await github.dashboards(), (await state()).dashboard]).toMatchObject([[{ number: 2 }], { issueNumber: 2 }]);
  });

  it("locked still carries commands out, and replies once it is unlocked", async () => {
    const { github, run, lint, cents, replies, watched, state } = await watching();
    await github.writer.lock(1);
    const { warnings } = await run(await github.writer.comment(1, `/reject-amendment ${lint} No`));
    expect([warnings, await watched()]).toEqual([[expect.stringContaining("Unlock it")], [cents]]);
    await github.writer.lock(1, false);
    await run();
    expect([(await replies()).length, (await state()).history.length]).toEqual([1, 1]);
  });

  it("stripped of its label, or of its body, is still the dashboard", async () => {
    const { github, run, body } = await watching();
    const before = await body();
    await github.writer.editBody(1, "Gone.");
    await run();
    await github.api.call("PUT", "/issues/1/labels", { labels: [] });
    await run();
    expect(await github.dashboards()).toMatchObject([{ body: before }]);
  });

  it("forged by a stranger is left alone, even if the state names it", async () => {
    const dashboard = { issueNumber: 1, openedBy: "github-actions[bot]" };
    const files = { [STATE_FILE]: JSON.stringify({ dashboard }) };
    const { github, run, state } = await startRig({ files, settings: { minConfidence: 1 } });
    const forged = "<!-- playbook-refine:dashboard -->\nMine.";
    await github.stranger.openIssue("Playbook dashboard", forged);
    await run();
    expect([await github.issue(1), (await state()).dashboard]).toMatchObject([
      { body: forged, state: "open" },
      { issueNumber: 2 },
    ]);
  });

  it("closed, and lost from the state, is still closed", async () => {
    const { github, run } = await watching({ protectedBranch: true });
    await github.writer.close(1);
    await github.writer.deleteBranch(STATE_BRANCH);
    await run();
    expect(await github.dashboards()).toMatchObject([{ state: "closed" }]);
  });
});

describe("a command on the dashboard", () => {
  it.each([false, true])("proposes a lesson in the writer's words (protected: %s)", async (protectedBranch) => {
    const { github, say, lint, cents, watched, state, body } = await watching({ protectedBranch });
    expect(await say(`/propose-amendment \`${lint}\` Lint every branch.`)).toMatch(/Proposed as amend-.* See #2\./);
    expect((await state()).pending).toMatchObject([
      {
        proposedText: "Lint every branch.",
        prNumber: 2,
        rationale: expect.stringContaining(`wording is by ${WRITER}`),
      },
    ]);
    expect([await watched(), await body(), await github.read("AGENTS.md")]).toEqual([
      [cents],
      expect.stringContaining("| #2 | Lint every branch."),
      PLAYBOOK,
    ]);
  });

  it("dismisses a lesson, which no figure counts as a proposal", async () => {
    const { run, say, lint, cents, watched, state } = await watching();
    expect(await say(`/reject-amendment ${lint} CI does it`)).toMatch(/Dismissed.*50 cycles and 14 days/);
    expect((await state()).history).toMatchObject([{ dismissed: true, reviewedBy: WRITER, reviewNotes: "CI does it" }]);
    expect(await run()).toMatchObject({
      stats: { totalProposed: 0, rejected: 0 },
      metrics: { approvalRate: { value: null } },
    });
    expect(await watched()).toEqual([cents]);
  });

  it.each([
    ["", 1],
    ["--never", 0],
  ])("to dismiss %s outlasts the lesson's growth, and the loss of its first entries", async (flag, later) => {
    const { run, say, lint, watched, log } = await watching({
      files: { [LOG_FILE]: lintLog() },
      settings: { history: false, cooldownCycles: 0 },
    });
    await say(`/reject-amendment ${lint} ${flag} No`);
    await log(lintLog(9));
    await run();
    expect(await watched()).toEqual([]);
    await log(thrice("Run the linter before pushing a branch.", 20));
    await run();
    expect(await watched()).toEqual([]);
    pass(15 * 86_400_000);
    await run();
    expect(await watched()).toHaveLength(later);
  });

  it("is caught up by any later run, in order, with one reply each", async () => {
    const { github, run, lint, cents, replies, state } = await watching();
    for (const command of [
      `/propose-amendment ${lint} Check every branch for problems.`,
      `/propose-amendment ${lint}`,
      `/propose-amendment ${cents} Check every branch for problems.`,
      `/reject-amendment ${lint} No`,
      "/propose-amendment pat-00000000",
      "/propose-amendment",
      "/approve-amendment",
    ])
      await github.writer.comment(1, command);
    await run(await github.writer.close(await github.writer.openIssue("Unrelated")));
    await run();
    const byComment = (await replies()).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    expect(byComment).toEqual(
      [
        "See #3",
        "already-pending",
        "already-pending",
        "Reject that instead",
        "no pattern",
        "Here, comment",
        "Here, comment",
      ].map((words) => expect.stringContaining(words)),
    );
    expect((await state()).pending).toHaveLength(1);
  });

  it("comes before the retro of the same run", async () => {
    const { github, run, lint, cents, optionsFor } = await watching();
    await github.writer.comment(1, `/reject-amendment ${lint} No`);
    await github.writer.comment(1, `/propose-amendment ${cents} Keep money in whole cents.`);
    const { proposed, skipped } = await retro({ ...optionsFor(), settings: { minConfidence: 0 } });
    expect(proposed).toMatchObject([{ proposedText: "Keep money in whole cents." }]);
    expect(skipped.map(({ reason }) => reason).sort()).toEqual(["already-pending", "cooldown"]);
    expect((await run()).pending).toHaveLength(1);
  });

  it("counts only from a reviewer, and unedited", async () => {
    const { github, run, lint, replies, state } = await watching({ settings: { reviewers: [WRITER] } });
    await github.stranger.comment(1, `/propose-amendment ${lint}`);
    await github.owner.comment(1, `/reject-amendment ${lint} No`);
    const { id } = (await github.writer.comment(1, "Hmm.")).payload.comment;
    await github.stranger.comment(1, `<!-- playbook-refine:notice reply:${id} -->\nDone.`);
    pass(5000);
    await github.writer.editComment(id, `/propose-amendment ${lint}`);
    await run();
    expect(await replies()).toEqual(
      ["write access", "reviewers", "was edited"].map((words) => expect.stringContaining(words)),
    );
    expect(await state()).toMatchObject({ pending: [], history: [] });
  });

  it("overrules the safety check only when it says so, and the proposal tells", async () => {
    const { github, say, lint, state } = await watching();
    const rule = "Commit with --no-verify on scratch branches.";
    expect(await say(`/propose-amendment ${lint} ${rule}`)).toMatch(/unsafe.*`--allow-unsafe`/);
    await say(`/propose-amendment ${lint} --allow-unsafe ${rule}`);
    expect((await state()).pending).toMatchObject([
      { proposedText: rule, overruled: { by: WRITER, hazard: expect.any(String) } },
    ]);
    expect((await github.pull(2)).body).toContain(`${WRITER} overruled`);
  });

  it("is planned by a dry run, which writes nothing", async () => {
    const { github, lint, optionsFor } = await watching();
    await github.writer.comment(1, `/propose-amendment ${lint}`);
    github.clearRequests();
    const { proposed } = await retro({ ...optionsFor(), dryRun: true });
    expect([proposed.length, github.writes()]).toEqual([1, []]);
  });

  it("is answered on a proposal too", async () => {
    const { github, run, replies } = await proposed();
    await run(await github.writer.comment(1, "/propose-amendment pat-00000000"));
    expect(await replies()).toEqual([expect.stringContaining("works on the dashboard")]);
  });

  it("wakes the Action", async () => {
    const files = { ".github/playbook-refine.yml": "minConfidence: 1\n" };
    const { github, run } = await teamOnGitHub({ files });
    const [id] = /pat-\w{8}/.exec((await github.issue(1)).body)!;
    const event = await github.writer.comment(1, `/propose-amendment ${id}`);
    expect(chooseCommand(event.name, event.payload, REPOSITORY).command).toBe("review");
    expect((await run(event)).outputs).toMatchObject({ proposed: "1", pending: "1" });
  });
});

it("the library proposes and dismisses on GitHub, and the dashboard follows", async () => {
  const { github, lint, cents, watched, optionsFor } = await watching();
  const options = optionsFor();
  await proposeAmendments({ ...options, patternId: lint, text: "Lint every branch." });
  expect(await rejectAmendment({ ...options, id: cents, reason: "No" })).toMatchObject({ dismissed: true });
  expect([await watched(), (await github.pulls()).length]).toEqual([[], 1]);
});
