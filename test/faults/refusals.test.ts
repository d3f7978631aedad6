import { describe, expect, it } from "vitest";
import { recurring } from "../support/builders.js";
import { refusal, WRITER } from "../support/github/index.js";
import { LOG_FILE } from "../support/lint-log.js";
import { PLAYBOOK, STATE_BRANCH } from "../support/team.js";
import { pass, proposed, startRig } from "./rig.js";

const BRANCH = "playbook-refine/amend-5-engineering-001";
const APPROVE = "/approve-amendment";
const MODIFY = "/modify-amendment Lint every branch.";
const NEW_RULE = "- Lint every branch. <!--";
const always = { times: Infinity };
const TWO = {
  [LOG_FILE]: recurring([
    ["dev", "lint"],
    ["dev", "cents"],
  ]),
};

describe("the text that is merged", () => {
  it("is the new one where force-pushes are forbidden", async () => {
    const { github, run } = await proposed({ forbidForcePushes: true });
    await run(await github.writer.comment(1, MODIFY));
    await run(await github.writer.comment(1, APPROVE));
    expect(await github.read("AGENTS.md")).toContain(NEW_RULE);
  });

  it("is none while the branch cannot be changed, as the replies say, and the new one once it can", async () => {
    const { github, run, replies } = await proposed({ forbidBranches: "update" });
    await run(await github.writer.comment(1, MODIFY));
    await run(await github.writer.comment(1, APPROVE));
    expect([await github.read("AGENTS.md"), (await github.pull(1)).body, await replies()]).toEqual([
      PLAYBOOK,
      expect.stringContaining("+ - Run the linter"),
      [
        expect.stringMatching(/not shown here yet.*Cannot update this protected ref.*Exempt/),
        expect.stringContaining("does not hold the approved text"),
      ],
    ]);
    github.switches.forbidBranches = undefined;
    await run();
    expect(await github.read("AGENTS.md")).toContain(NEW_RULE);
  });

  it("is the new one in a PR that a person had edited, with their other changes", async () => {
    const { github, run } = await proposed();
    await github.writer.push({ "notes.md": "Mine.\n" }, { branch: BRANCH });
    await run(await github.writer.comment(1, MODIFY));
    await run(await github.writer.comment(1, APPROVE));
    expect([await github.read("AGENTS.md"), await github.read("notes.md")]).toEqual([
      expect.stringContaining(NEW_RULE),
      "Mine.\n",
    ]);
  });

  it("is never a commit that was pushed after the approval, however old its date", async () => {
    const { github, run } = await proposed({ blockMerges: true });
    const event = await github.writer.comment(1, APPROVE);
    const stop = github.intercept(/merge$/, () => refusal(500, "Down"), always);
    await expect(run(event)).rejects.toThrow("500");
    stop();
    pass(-3 * 3_600_000);
    await github.otherBot.push({ "AGENTS.md": "Other.\n" }, { branch: BRANCH });
    pass(3 * 3_600_000);
    github.switches.blockMerges = false;
    await run();
    expect(await github.read("AGENTS.md")).toBe(PLAYBOOK);
  });
});

describe("an approved PR", () => {
  it("is merged although our own commit has just moved its base", async () => {
    const { github, run, replies } = await proposed();
    await run(await github.writer.comment(1, APPROVE));
    const merges = github.writes().filter(({ route }) => route.endsWith("/merge"));
    expect(merges.map(({ status, body }) => `${status} ${body.merge_method}`)).toEqual(["405 squash", "200 squash"]);
    expect((await replies())[0]).toContain("Approved. Merged.");
  });

  it("is merged in the one way that a ruleset allows", async () => {
    const { github, run } = await proposed({ onlyMergeMethod: "merge" });
    await run(await github.writer.comment(1, APPROVE));
    expect(await github.pull(1)).toMatchObject({ merged: true });
  });

  it("is merged by a later run once it can be", async () => {
    const { github, run, state, replies } = await proposed({ blockMerges: true });
    await run(await github.writer.comment(1, APPROVE));
    const { warnings } = await run();
    github.switches.blockMerges = false;
    await run();
    expect((await state()).history).toMatchObject([{ status: "approved", reviewedBy: WRITER }]);
    expect([warnings, await replies()]).toEqual([
      [expect.stringContaining("approving review is required")],
      [expect.stringContaining("could not be merged"), expect.stringContaining("Recorded as applied")],
    ]);
  });

  it("is merged if it is a draft", async () => {
    const { github, run } = await proposed({ settings: { draft: true } });
    await run(await github.writer.comment(1, APPROVE));
    expect(await github.read("AGENTS.md")).toContain("linter");
  });

  it("is left alone if a person makes a draft of it afterwards", async () => {
    const { github, run } = await proposed({ blockMerges: true });
    await run(await github.writer.comment(1, APPROVE));
    await github.api.call("PATCH", "/pulls/1", { draft: true }, WRITER);
    github.switches.blockMerges = false;
    expect((await run()).warnings).toEqual([expect.stringContaining("Mark it ready")]);
    expect(await github.pull(1)).toMatchObject({ draft: true, merged: false });
  });

  it("is merged in the same run as another one that it conflicts with", async () => {
    const { github, run, replies } = await proposed({ files: TWO });
    for (const number of [1, 2]) await github.writer.comment(number, APPROVE);
    await run();
    expect(await github.read("AGENTS.md")).toMatch(/## Checklist\n\n- .*\n- .*\n$/);
    expect((await replies(2))[0]).toContain("Approved. Merged.");
  });
});

describe("a locked thread", () => {
  it("stops no other, and is spoken of once", async () => {
    const { github, run, state, replies } = await proposed({ files: TWO });
    await github.writer.merge(1);
    await github.otherBot.lock(1);
    const { warnings } = await run(await github.writer.comment(2, "/reject-amendment No"));
    expect((await state()).history).toMatchObject([{ status: "approved" }, { status: "rejected" }]);
    expect([warnings, await replies(2)]).toEqual([
      [expect.stringMatching(/^#1 is locked.*Recorded as applied/)],
      [expect.stringContaining("Rejected")],
    ]);
    github.clearRequests();
    expect([(await run()).warnings, github.writes()]).toEqual([[], []]);
  });

  it("has its commands carried out or refused once, and their replies when it is unlocked", async () => {
    const { github, run, replies } = await proposed({ delivery: "issue" });
    await github.writer.lock(1);
    await run(await github.writer.comment(1, "/rollback-amendment Too early"));
    await run(await github.writer.comment(1, APPROVE));
    await github.writer.lock(1, false);
    await run();
    expect([await github.read("AGENTS.md"), await replies()]).toEqual([
      expect.stringContaining("linter"),
      [expect.stringContaining("nothing to roll back"), expect.stringContaining("Approved")],
    ]);
  });
});

it("a thread that cannot be read stops no other, and does not expire over its approval", async () => {
  const options = { delivery: "issue", files: TWO, settings: { expireDays: 0 } } as const;
  const { github, run, pull, state } = await proposed(options);
  for (const number of [1, 2]) await github.writer.comment(number, APPROVE);
  await github.writer.push({ [LOG_FILE]: `${TWO[LOG_FILE]}{"role": "ops", "cycle": 40}\n` });
  await pull();
  const stop = github.intercept("GET /issues/1/comments", () => refusal(451, "Unavailable"), always);
  await expect(run()).rejects.toThrow(/catch up with #1.*Unavailable/);
  expect(await state()).toMatchObject({ pending: [{ issueNumber: 1 }], history: [{ status: "approved" }] });
  stop();
  await run();
  expect((await state()).history).toMatchObject([{ status: "approved" }, { status: "approved" }]);
});

describe("a branch named playbook-refine", () => {
  it("turns proposals into issues, and is named as the cause", async () => {
    const { github, run } = await startRig();
    await github.writer.push({ "notes.md": "Trying it out.\n" }, { branch: "playbook-refine" });
    expect(await run()).toMatchObject({
      pending: [{ issueNumber: 1 }],
      warnings: [expect.stringContaining('Rename or delete the branch "playbook-refine"')],
    });
  });

  it("is named too where the state then has no place", async () => {
    const { github, run } = await startRig({ protectedBranch: true });
    await github.writer.push({ "notes.md": "Trying it out.\n" }, { branch: "playbook-refine" });
    await expect(run()).rejects.toThrow(/cannot be saved.*Rename or delete the branch "playbook-refine"[^.]*\.$/);
  });
});

describe("a refusal in words that we do not know", () => {
  it.each(["Changes must be made through the merge queue", "Reference update failed"])(
    "moves the state to its branch: %s",
    async (protectedBranch) => {
      const { github, run } = await startRig({ protectedBranch });
      expect(await run()).toMatchObject({
        pending: [{ prNumber: 1 }],
        warnings: [expect.stringContaining(protectedBranch)],
      });
      expect(await github.branches()).toContain(STATE_BRANCH);
    },
  );

  it("does not move the state if it comes only once", async () => {
    const { github, run } = await startRig({ delivery: "issue" });
    github.intercept("PATCH /git/refs/heads/main", () => refusal(422, "Reference update failed"));
    expect([(await run()).warnings, await github.branches()]).toEqual([[], ["main"]]);
  });

  it("turns a PR into an issue", async () => {
    const { github, run } = await startRig();
    github.intercept("POST /pulls", () => refusal(403, "Only members may do that"), always);
    expect(await run()).toMatchObject({
      pending: [{ issueNumber: 1 }],
      warnings: [expect.stringContaining("Only members")],
    });
  });

  it("is not followed by a link to a branch that could not be made", async () => {
    const { github, run, replies } = await proposed({ delivery: "issue", protectedBranch: true });
    github.switches.forbidBranches = "create";
    await expect(run(await github.writer.comment(1, APPROVE))).rejects.toThrow(/cannot be applied.*Exempt/);
    expect(await replies()).toEqual([expect.stringContaining("cannot be applied")]);
    github.switches.forbidBranches = undefined;
    await run();
    expect(await github.pulls()).toMatchObject([{ state: "open" }]);
  });
});
