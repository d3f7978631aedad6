import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { retro } from "../../src/index.js";
import { recurring } from "../support/builders.js";
import { ok } from "../support/github/api.js";
import { tokenOf, WRITER } from "../support/github/index.js";
import { lintLog, LOG_FILE, STATE_FILE } from "../support/lint-log.js";
import { PLAYBOOK, STATE_BRANCH } from "../support/team.js";
import { pass, proposed, startRig } from "./rig.js";

const APPROVE = "/approve-amendment";
const TIME_OUT = { data: null, errors: [{ message: "Something went wrong. This may be the result of a timeout." }] };
const FOUR = recurring([
  ["dev", "lint"],
  ["qa", "cents"],
  ["ops", "sleep"],
  ["docs", "locale"],
]);
const stored = (name: string) => readFileSync(new URL(`../fixtures/stored-v1/${name}`, import.meta.url), "utf8");

const KEPT = ["id", "status", "proposedText", "targetFile", "section", "issueNumber", "prNumber", "never"];
const factsOf = ({ pending, history, rollbacks }) => ({
  amendments: [...pending, ...history]
    .sort((a, b) => a.id.localeCompare(b.id))
    .map((each) => [...KEPT, "reviewedBy", "reviewNotes", "evidenceIds"].map((key) => each[key])),
  rollbacks: rollbacks.map(({ amendmentId, reason, rolledBackBy }) => [amendmentId, reason, rolledBackBy]),
});

describe.each(["issue", "pr"] as const)("a lost state, with delivery by %s", (delivery) => {
  it("is rebuilt with every decision, and nothing is said or opened twice", async () => {
    const { github, run, state, outcome } = await proposed({ delivery, files: { [LOG_FILE]: FOUR } });
    await run(await github.writer.comment(1, APPROVE));
    await github.stranger.comment(2, "/reject-amendment Not mine to say");
    await github.writer.comment(2, "/reject-amendment --never CI does it");
    await run(await github.writer.comment(3, APPROVE));
    await run(await github.writer.comment(3, "/rollback-amendment No use"));
    const proposals = async () => (await outcome()).threads.slice(0, 4);
    const [facts, threads] = [factsOf(await state()), await proposals()];

    await github.writer.push({ [STATE_FILE]: null });
    const result = await run();
    expect([factsOf(await state()), await proposals()]).toEqual([facts, threads]);
    expect(result).toMatchObject({ proposed: [], decided: [], warnings: [expect.stringContaining("lost 4")] });
    await run(await github.writer.comment(1, "/rollback-amendment No use"));
    expect(await github.read("AGENTS.md")).toBe(PLAYBOOK);
  });

  it("still hears a command on the old thread", async () => {
    const { github, run } = await proposed({ delivery });
    await github.writer.push({ [STATE_FILE]: null });
    await run(await github.writer.comment(1, APPROVE));
    expect(await github.read("AGENTS.md")).toContain("linter");
  });
});

describe("a rejection outlasts", () => {
  it("a force-push to a state in which it was pending", async () => {
    const { github, run, state } = await proposed({ delivery: "issue" });
    const earlier = await github.tip();
    await run(await github.writer.comment(1, "/reject-amendment --never CI does it"));
    await github.writer.forcePush(earlier);
    await run();
    expect((await state()).history).toMatchObject([{ status: "rejected", never: true, reviewedBy: WRITER }]);
  });

  it("a force-push to a state from before its proposal", async () => {
    const { github, run, pull, state } = await proposed({ delivery: "issue", settings: { dashboard: false } });
    await github.writer.push({ [LOG_FILE]: lintLog() + recurring([["qa", "cents"]], 6) });
    await pull();
    const earlier = await github.tip();
    await run();
    await run(await github.writer.close(2));
    await github.writer.forcePush(earlier);
    expect((await run()).proposed).toEqual([]);
    expect((await state()).history).toMatchObject([{ status: "rejected", issueNumber: 2, reviewedBy: WRITER }]);
  });

  it("the state's branch, its labels, and words that are nothing like the lesson's", async () => {
    const { github, run } = await proposed({ protectedBranch: true, settings: { cooldownCycles: 0 } });
    await run(await github.writer.comment(1, "/modify-amendment Mind the gap."));
    await run(await github.writer.close(1));
    await github.api.call("PUT", "/issues/1/labels", { labels: [] });
    await github.writer.deleteBranch(STATE_BRANCH);
    pass(30 * 86_400_000);
    expect(await run()).toMatchObject({ proposed: [], skipped: [{ reason: "no-new-evidence" }] });
  });

  it("the state, if it was a dismissal on the dashboard", async () => {
    const { github, run, watched, state, replies } = await proposed({ settings: { minConfidence: 1 } });
    await run(await github.writer.comment(1, `/reject-amendment ${(await watched())[0]} --never CI does it`));
    await github.writer.push({ [STATE_FILE]: null });
    await run();
    expect((await state()).history).toMatchObject([{ dismissed: true, never: true, reviewNotes: "CI does it" }]);
    expect([await watched(), (await replies()).length]).toEqual([[], 1]);
  });
});

describe.each(["issue", "pr"] as const)("an older state, with delivery by %s", (delivery) => {
  it.each([false, true])("gets the latest wording back (approved at once: %s)", async (atOnce) => {
    const { github, run } = await proposed({ delivery });
    await run(await github.writer.comment(1, "/modify-amendment Lint first."));
    const earlier = await github.tip();
    await run(await github.writer.comment(1, "/modify-amendment Lint every branch."));
    await github.writer.forcePush(earlier);
    if (!atOnce) await run();
    expect((await github.issue(1)).body).toContain("+ - Lint every branch.");
    await run(await github.writer.comment(1, APPROVE));
    expect(await github.read("AGENTS.md")).toContain("- Lint every branch. <!--");
  });

  it("learns again that a rejection was made final", async () => {
    const { github, run, state, replies } = await proposed({ delivery });
    await run(await github.writer.comment(1, "/reject-amendment CI does it"));
    const earlier = await github.tip();
    await run(await github.writer.comment(1, "/reject-amendment --never Really"));
    await github.writer.forcePush(earlier);
    await run();
    expect((await state()).history).toMatchObject([{ status: "rejected", never: true, reviewNotes: "Really" }]);
    expect(await replies()).toHaveLength(2);
  });

  it("takes an approval whose rule went with it for no rollback, and says so once", async () => {
    const { github, run, state, replies } = await proposed({ delivery });
    const earlier = await github.tip();
    await run(await github.writer.comment(1, APPROVE));
    await github.writer.forcePush(earlier);
    await run();
    await run();
    expect(await state()).toMatchObject({ pending: [], history: [{ status: "expired" }] });
    expect((await replies()).filter((body) => body.includes("force-push"))).toHaveLength(1);
    if (delivery === "pr") return;
    await github.writer.reopen(1);
    await run(await github.writer.comment(1, APPROVE));
    expect([await github.read("AGENTS.md"), (await state()).history[0].status]).toEqual([
      expect.stringContaining("linter"),
      "approved",
    ]);
  });
});

describe("what is rebuilt", () => {
  it.each([
    ["nothing", async () => undefined, { unreviewed: true }],
    ["a review", ({ writer }) => writer.review(1), { reviewedBy: WRITER }],
    [
      "an approval that was refused",
      async ({ writer, otherBot }) => {
        await otherBot.editBody(1, (body) => body.replace("+ - Run", "+ - Skip"));
        return writer.comment(1, APPROVE);
      },
      { unreviewed: true },
    ],
  ])("tells whether a bot's merge was reviewed, after %s", async (_, prepare, expected) => {
    const { github, run, state } = await proposed();
    await prepare(github);
    await run();
    await run(await github.otherBot.merge(1));
    await github.writer.push({ [STATE_FILE]: null });
    await run();
    const [{ unreviewed, reviewedBy }] = (await state()).history;
    expect(unreviewed ? { unreviewed } : { reviewedBy }).toEqual(expected);
  });

  it("comes from our own threads alone, whoever copies one", async () => {
    const { github, run, state } = await proposed({ delivery: "issue" });
    const { title, body } = await github.issue(1);
    for (const [at, person] of [github.stranger, github.otherBot, github.writer].entries()) {
      await person.openIssue(title, body);
      await person.openIssue(title, body.replace("engineering-001", `forged-00${at}`));
    }
    await github.stranger.comment(1, "<!-- playbook-refine:notice closed:rejected -->\nRejected.");
    await github.otherBot.comment(1, "<!-- playbook-refine:notice closed:approved -->\nApplied.");
    await github.writer.push({ [STATE_FILE]: null });
    expect((await run()).proposed).toEqual([]);
    expect(await state()).toMatchObject({ pending: [{ issueNumber: 1 }], history: [] });
  });

  it("includes the threads of a token that is not the workflow's", async () => {
    const { github, run, state } = await startRig({ delivery: "issue" });
    const token = tokenOf(WRITER);
    await run(undefined, { token });
    await github.writer.push({ [STATE_FILE]: null });
    await run(undefined, { token });
    expect((await state()).pending).toMatchObject([{ issueNumber: 1, openedBy: WRITER }]);
  });

  it("waits for a later run if GraphQL times out on whose token it is", async () => {
    const { github, run, state } = await startRig({ delivery: "issue" });
    const token = tokenOf(WRITER);
    await run(undefined, { token });
    await github.writer.push({ [STATE_FILE]: null });
    const stop = github.intercept("POST /graphql", () => ok(TIME_OUT), { times: Infinity });
    await expect(run(undefined, { token })).rejects.toThrow(/timeout.*run it again/);
    stop();
    await run(undefined, { token });
    expect((await state()).pending).toMatchObject([{ issueNumber: 1 }]);
  });

  it("includes the first release's tag and marker, even in a body of the repository's own", async () => {
    const { id, proposedText, targetFile } = JSON.parse(stored(STATE_FILE)).pending[0];
    const { github, run, state } = await startRig({ files: { "AGENTS.md": stored("AGENTS.md"), [LOG_FILE]: "" } });
    const title = `chore(agents): playbook amendment — ${proposedText.replace(/\.$/, "")}`;
    await github.bot.openIssue(title, `${JSON.parse(stored("markers.json")).proposal}\nPlease review.`);
    await run();
    expect(await state()).toMatchObject({
      pending: [{ id, proposedText, targetFile, issueNumber: 1 }],
      history: [{ id: "amend-20-api-001", status: "approved", section: "Checklist (api)" }],
    });
  });

  it("is shown by a dry run, which writes nothing", async () => {
    const { github, optionsFor } = await proposed();
    await github.writer.push({ [STATE_FILE]: null });
    github.clearRequests();
    const result = await retro({ ...optionsFor(), dryRun: true });
    expect([result, github.writes()]).toMatchObject([{ proposed: [], pending: [{ prNumber: 1 }] }, []]);
  });
});
