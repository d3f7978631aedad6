import { describe, expect, it } from "vitest";
import { proposed } from "../faults/rig.js";
import { STRANGER, tokenOf, WRITER } from "../support/github/index.js";
import { lintLog, LOG_FILE } from "../support/lint-log.js";
import { PLAYBOOK } from "../support/team.js";

/** The first proposal's. */
const number = 1;
const SETTINGS = ".github/playbook-refine.yml";
const reword = (body) => body.replace(/^\+ - Run.*?\./m, "+ - Lint every branch.");

describe.each(["issue", "pr"] as const)("deciding on a proposal by %s", (delivery) => {
  it("applies it on /approve-amendment, and says so once", async () => {
    const { github, run, state, replies } = await proposed({ delivery });
    expect((await run(await github.writer.comment(number, "Fine by me.\n/approve-amendment"))).decided).toHaveLength(1);
    await run();
    expect(await github.read("AGENTS.md")).toContain("linter");
    expect((await state()).history).toMatchObject([{ status: "approved", reviewedBy: WRITER }]);
    expect((await state()).history[0].unreviewed).toBeUndefined();
    expect((await replies(number)).filter((body) => body.includes("Approved"))).toHaveLength(1);
    expect(await github.issue(number)).toMatchObject({ state: "closed", labels: [{ name: "amendment" }] });
  });

  it("takes a writer's close as a rejection, and a bot's as an expiry", async () => {
    for (const [who, status] of [
      ["writer", "rejected"],
      ["otherBot", "expired"],
    ]) {
      const { github, run, state } = await proposed({ delivery });
      await github[who].close(number);
      await run();
      expect(await state()).toMatchObject({ pending: [], history: [{ status }] });
    }
  });

  it("takes a new text by command, which then needs an approval", async () => {
    const { github, run } = await proposed({ delivery });
    await run(await github.writer.comment(number, "/modify-amendment Lint every branch."));
    expect([await github.read("AGENTS.md"), (await github.issue(number)).body]).toEqual([
      PLAYBOOK,
      expect.stringContaining("+ - Lint every"),
    ]);
    await run(await github.writer.comment(number, "/approve-amendment"));
    expect(await github.read("AGENTS.md")).toContain("- Lint every branch. <!--");
  });

  it("applies the text as a writer edited it", async () => {
    const { github, run } = await proposed({ delivery });
    await github.writer.editBody(number, reword);
    await run(await github.writer.comment(number, "/approve-amendment"));
    expect(await github.read("AGENTS.md")).toContain("- Lint every branch. <!--");
  });

  it("reminds once, then expires and closes", async () => {
    const { github, run, pull, replies } = await proposed({
      delivery,
      files: { [SETTINGS]: "remindDays: 0\nexpireDays: 0" },
    });
    await github.writer.push({ [LOG_FILE]: lintLog(8) });
    await pull();
    await run();
    await run();
    expect(await replies(number)).toEqual([expect.stringContaining("Reminder")]);
    await github.writer.push({ [LOG_FILE]: `${lintLog(5)}{"role": "ops", "cycle": 15}\n` });
    await pull();
    await run();
    expect([(await github.issue(number)).state, (await replies(number))[1]]).toEqual([
      "closed",
      expect.stringContaining("Expired"),
    ]);
  });
});

describe("who decides", () => {
  it("a tick alone changes nothing", async () => {
    const { github, run, state } = await proposed({ delivery: "issue" });
    await github.writer.editBody(number, (body) => body.replace("- [ ] Approve", "- [x] Approve"));
    await run();
    expect((await state()).pending).toHaveLength(1);
  });

  it("approving and then closing is an approval", async () => {
    const { github, run, state } = await proposed({ delivery: "issue" });
    await github.writer.comment(number, "/approve-amendment");
    await github.writer.close(number);
    await run();
    expect((await state()).history).toMatchObject([{ status: "approved" }]);
  });

  it("the settings can narrow the reviewers, and a bot never counts", async () => {
    const { github, run, replies } = await proposed({
      delivery: "issue",
      files: { [SETTINGS]: `reviewers: [${STRANGER}]` },
    });
    for (const person of [github.writer, github.stranger, github.otherBot])
      await person.comment(number, "/approve-amendment");
    await run();
    expect((await replies(number)).map((body) => /reviewers|write access/.exec(body)?.[0])).toEqual([
      "reviewers",
      "write access",
      "write access",
    ]);
    expect(await github.read("AGENTS.md")).toBe(PLAYBOOK);
  });

  it("a bot's merge is applied and flagged, with the text that was merged", async () => {
    const { github, run, state } = await proposed();
    const branch = (await github.pull(number)).head.ref;
    await github.writer.push(
      { "AGENTS.md": (await github.read("AGENTS.md", branch))!.replace("Run the", "Start the") },
      { branch },
    );
    await run(await github.otherBot.merge(number));
    expect((await state()).history).toMatchObject([
      { status: "approved", unreviewed: true, proposedText: expect.stringMatching(/^Start/) },
    ]);
  });

  it("an approved PR that cannot be merged waits, and does not expire", async () => {
    const { github, run, pull, state, replies } = await proposed({
      blockMerges: true,
      files: { [SETTINGS]: "expireDays: 0" },
    });
    await run(await github.writer.comment(number, "/approve-amendment"));
    await github.writer.push({ [LOG_FILE]: lintLog(30) });
    await pull();
    await run();
    expect([(await state()).pending.length, await replies(number)]).toEqual([
      1,
      [expect.stringContaining("could not be merged")],
    ]);
  });

  it("a reviewer who shares our personal token is heard, once", async () => {
    const { github, run, state } = await proposed({ delivery: "issue" });
    const personal = { token: tokenOf(WRITER) };
    await run(await github.writer.comment(number, "/reject-amendment --never Too obvious"), personal);
    await run(undefined, personal);
    expect((await state()).history).toMatchObject([{ status: "rejected", never: true, reviewNotes: "Too obvious" }]);
    expect(await github.comments(number)).toHaveLength(2);
  });
});
