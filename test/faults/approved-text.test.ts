import { describe, expect, it } from "vitest";
import { refusal } from "../support/github/index.js";
import { STATE_FILE } from "../support/lint-log.js";
import { PLAYBOOK, STATE_BRANCH } from "../support/team.js";
import { pass, proposed, type RigOptions } from "./rig.js";

const branch = "playbook-refine/amend-5-engineering-001";
const APPROVE = "/approve-amendment";
const MODIFY = "/modify-amendment Lint first.";
type Who = "writer" | "otherBot";

/** A proposal, with deeds that each take a minute. */
async function review(options?: RigOptions) {
  const rig = await proposed(options);
  const { github } = rig;
  const slowly = <T>(deed: Promise<T>) => deed.finally(() => pass(60_000));
  const say = (body: string) => slowly(github.writer.comment(1, body));
  return {
    ...rig,
    say,
    approve: async () => rig.run(await say(APPROVE)),
    editBody: () => slowly(github.writer.editBody(1, (body) => body.replace(/^\+ - .*?\./m, "+ - Lint every branch."))),
    pushNotes: (who: Who = "writer") => slowly(github[who].push({ "notes.md": `${Date.now()}\n` }, { branch })),
    async pushRule(who: Who, rule = "- Lint every branch. $1") {
      const text = (await github.read("AGENTS.md", branch))!.replace(/^- .*(<!-- playbook-refine.*)$/m, rule);
      await slowly(github[who].push({ "AGENTS.md": text }, { branch }));
    },
    expectMerged: async (rule: string) => expect(await github.read("AGENTS.md")).toContain(`- ${rule} <!--`),
    async expectRefused(why: string) {
      expect([await github.read("AGENTS.md"), (await rig.replies()).at(-1)]).toEqual([
        PLAYBOOK,
        expect.stringContaining(why),
      ]);
    },
  };
}

describe("a PR with someone else's commit", () => {
  it("is not merged under a body that shows another rule, until a command settles it", async () => {
    const pr = await review();
    await pr.pushNotes();
    await pr.editBody();
    await pr.approve();
    await pr.expectRefused("not the one on the PR's branch");
    await pr.say(MODIFY);
    await pr.approve();
    await pr.expectMerged("Lint first.");
  });

  it("is not merged with a bot's rule, whoever pushed last, until a command puts the old one back", async () => {
    const pr = await review();
    await pr.pushRule("otherBot");
    await pr.pushNotes();
    await pr.approve();
    await pr.expectRefused("write access");
    await pr.run(await pr.say("/modify-amendment Run the linter before pushing a branch."));
    await pr.approve();
    await pr.expectMerged("Run the linter before pushing a branch.");
  });

  it.each([false, true])("is merged with a writer's rule, whoever pushed last (body alike: %s)", async (isAlike) => {
    const pr = await review();
    await pr.pushRule("writer");
    await pr.pushNotes("otherBot");
    if (isAlike) await pr.editBody();
    await pr.approve();
    await pr.expectMerged("Lint every branch.");
  });

  it("is not merged with a changed rule if GitHub does not tell who pushed it", async () => {
    const pr = await review();
    await pr.pushRule("writer");
    pr.github.intercept("GET /activity", () => refusal(404, "Not Found"));
    await pr.approve();
    await pr.expectRefused("write access");
  });

  it("is not merged without its rule", async () => {
    const pr = await review();
    await pr.pushRule("writer", "Another line.");
    await pr.approve();
    await pr.expectRefused("no longer holds the rule");
  });

  it("is merged over our own rewording, by a later run too", async () => {
    const pr = await review({ blockMerges: true });
    await pr.pushNotes();
    await pr.say(MODIFY);
    await pr.approve();
    pr.github.switches.blockMerges = false;
    await pr.run();
    await pr.expectMerged("Lint first.");
  });

  it("is merged if it was approved while we were rewording it", async () => {
    const pr = await review();
    await pr.pushNotes();
    pr.github.intercept("PATCH /git/refs/heads/main", async (_, proceed) => (await pr.say(APPROVE)) && proceed());
    await pr.run(await pr.say(MODIFY));
    await pr.run();
    await pr.expectMerged("Lint first.");
  });

  it("is not merged with its old rule if the rewording is refused", async () => {
    const pr = await review({ forbidBranches: "update" });
    await pr.pushNotes();
    await pr.say(MODIFY);
    await pr.approve();
    await pr.expectRefused("does not hold the approved text");
  });

  it("is not merged with a push that followed the rewording and the approval", async () => {
    const pr = await review();
    await pr.say(MODIFY);
    await pr.say(APPROVE);
    await pr.pushNotes("otherBot");
    await pr.run();
    await pr.expectRefused("changed after this approval");
  });
});

describe.each(["issue", "pr"] as const)("an edited body and a command in one run, by %s", (delivery) => {
  it.each([
    ["/modify-amendment", "Lint every branch."],
    [MODIFY, "Lint first."],
  ])("%s gives: %s", async (command, rule) => {
    const pr = await review({ delivery });
    await pr.editBody();
    await pr.say(command);
    await pr.approve();
    await pr.expectMerged(rule);
  });

  it("need a new approval if the edit came last", async () => {
    const pr = await review({ delivery });
    await pr.say(MODIFY);
    await pr.editBody();
    await pr.approve();
    await pr.expectRefused("both edited and changed");
  });
});

it("an edit while the merge waits needs a new approval", async () => {
  const pr = await review({ blockMerges: true });
  await pr.approve();
  await pr.editBody();
  pr.github.switches.blockMerges = false;
  const { warnings } = await pr.run();
  expect([await pr.github.read("AGENTS.md"), warnings]).toEqual([PLAYBOOK, [expect.stringContaining("edited after")]]);
  await pr.approve();
  await pr.expectMerged("Lint every branch.");
});

it("merges a removal that puts a person's own line back, and does not take that line for an edit", async () => {
  const own = "# Agents\n\n- Lint now and then.\n";
  const pr = await review({ protectedBranch: true, files: { "AGENTS.md": own } });
  const state = await pr.state();
  const rewording = {
    amendmentType: "modify_existing",
    currentText: "Lint now and then.",
    currentSource: "- Lint now and then.",
  };
  Object.assign(state.pending[0], rewording);
  await pr.github.writer.push({ [STATE_FILE]: JSON.stringify(state) }, { branch: STATE_BRANCH });
  await pr.run();
  await pr.approve();
  expect(await pr.github.read("AGENTS.md")).not.toContain("now and then");

  await pr.run(await pr.say("/rollback-amendment No help"));
  await pr.run(await pr.github.writer.comment((await pr.state()).pending[0].prNumber, APPROVE));
  expect(await pr.github.read("AGENTS.md")).toBe(own);
});
