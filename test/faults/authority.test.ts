import { describe, expect, it } from "vitest";
import { chooseCommand } from "../../src/action/event.js";
import { ok } from "../support/github/api.js";
import { refusal, REPOSITORY, STRANGER, WRITER } from "../support/github/index.js";
import { PLAYBOOK } from "../support/team.js";
import { pass, proposed, startRig } from "./rig.js";

const APPROVE = "/approve-amendment";
const issue = { delivery: "issue" } as const;
const reword = (body: string) => body.replace(/^\+ - Run.*?\./m, "+ - Lint every branch.");

describe("write access", () => {
  it.each([403, 500])("that cannot be looked up (%i) leaves the command pending", async (status) => {
    const { github, run, state, replies } = await proposed(issue);
    const stop = github.intercept(/permission$/, () => refusal(status, "No"), { times: Infinity });
    await expect(run(await github.writer.comment(1, APPROVE))).rejects.toThrow("/permission failed");
    expect([(await state()).pending.length, await replies()]).toEqual([1, []]);
    stop();
    await run();
    expect((await state()).history).toMatchObject([{ status: "approved", reviewedBy: WRITER }]);
  });

  it.each([
    ["a team's custom role", ok({ permission: "write", role_name: "gardener" }), 0],
    ["triage", ok({ permission: "read", role_name: "triage" }), 1],
    ["an unknown user", refusal(404, "Not Found"), 1],
  ])("is what the permission says, whatever the author's association: %s", async (_, reply, pending) => {
    const { github, run } = await proposed(issue);
    github.intercept(`GET /collaborators/${STRANGER}/permission`, () => reply);
    expect((await run(await github.stranger.comment(1, APPROVE))).pending).toHaveLength(pending);
  });

  it("is not asked about a bot without the suffix", async () => {
    const { github, run } = await proposed(issue);
    const event = await github.writer.comment(1, APPROVE);
    const body = [{ ...event.payload.comment, user: { login: "Copilot", type: "Bot" } }];
    github.intercept("GET /issues/1/comments", () => ok(body));
    expect((await run(event)).pending).toHaveLength(1);
    expect(github.requests().filter(({ route }) => route.includes("Copilot"))).toEqual([]);
  });
});

describe("a stranger's copy", () => {
  it("of a proposal is not taken for ours", async () => {
    const { github, run, state } = await startRig(issue);
    const copy = async ({ body }) => {
      await github.stranger.openIssue(body.title, body.body);
      return refusal(500, "Down");
    };
    github.intercept("POST /issues", copy, { times: 2 });
    await expect(run()).rejects.toThrow("500");
    await run();
    expect((await state()).pending).toMatchObject([{ issueNumber: 3 }]);
    expect((await github.issues()).map(({ state }) => state)).toEqual(["open", "open", "open"]);
  });

  it("of a reply does not silence a command", async () => {
    const { github, run, state, replies } = await proposed(issue);
    const { id } = (await github.writer.comment(1, APPROVE)).payload.comment;
    const forged = `<!-- playbook-refine:notice reply:${id},closed:approved -->\nDone.`;
    for (let count = 0; count < 2; count++) await github.stranger.comment(1, forged);
    await run();
    expect([(await state()).history[0].status, (await github.issue(1)).state]).toEqual(["approved", "closed"]);
    expect([(await replies()).length, (await github.comments(1)).length]).toEqual([1, 4]);
  });
});

describe("an edit", () => {
  it.each([
    ["an issue", issue],
    ["a PR", {}],
    ["an issue, where there is no GraphQL", { ...issue, plain: true }],
  ])("of the rule after the approval needs a new one: %s", async (_, options) => {
    const { github, run, replies } = await proposed(options);
    const event = await github.writer.comment(1, APPROVE);
    pass(5000);
    await github.writer.editBody(1, reword);
    await run(event);
    expect([await github.read("AGENTS.md"), await replies()]).toEqual([
      PLAYBOOK,
      [expect.stringMatching("after this")],
    ]);
    await run(await github.writer.comment(1, APPROVE));
    expect(await github.read("AGENTS.md")).toContain("- Lint every branch. <!--");
  });

  it.each([false, true])("after an approval whose own run was lost needs a new one (plain: %s)", async (plain) => {
    const { github, run, replies } = await proposed({ ...issue, plain });
    await github.writer.comment(1, APPROVE);
    pass(5000);
    await github.writer.editBody(1, reword);
    await run();
    expect([await github.read("AGENTS.md"), await replies()]).toEqual([
      PLAYBOOK,
      [expect.stringMatching("after this")],
    ]);
  });

  it("of a PR's branch after the approval needs a new one", async () => {
    const { github, run, replies } = await proposed();
    const event = await github.writer.comment(1, APPROVE);
    pass(5000);
    await github.otherBot.push({ "AGENTS.md": "Other.\n" }, { branch: (await github.pull(1)).head.ref });
    await run(event);
    expect([await github.read("AGENTS.md"), await replies()]).toEqual([
      PLAYBOOK,
      [expect.stringMatching("after this")],
    ]);
  });

  it("of a PR's branch is not merged for an earlier approval whose run died", async () => {
    const { github, run } = await proposed();
    const stop = github.intercept(/merge$/, () => refusal(500, "Down"), { times: Infinity });
    await expect(run(await github.writer.comment(1, APPROVE))).rejects.toThrow("500");
    stop();
    await github.otherBot.push({ "notes.md": "Other.\n" }, { branch: (await github.pull(1)).head.ref });
    await run();
    expect(await github.read("AGENTS.md")).toBe(PLAYBOOK);
    await run(await github.writer.comment(1, APPROVE));
    expect(await github.read("notes.md")).toBe("Other.\n");
  });

  it("by someone without write access does not count", async () => {
    const { github, run, replies } = await proposed(issue);
    await github.otherBot.editBody(1, reword);
    pass(5000);
    await run(await github.writer.comment(1, APPROVE));
    expect([await github.read("AGENTS.md"), await replies()]).toEqual([
      PLAYBOOK,
      [expect.stringMatching("without write")],
    ]);
  });

  it("of a comment makes its command void", async () => {
    const { github, run, replies } = await proposed(issue);
    const { id } = (await github.writer.comment(1, "Let me think.")).payload.comment;
    pass(5000);
    await github.writer.editComment(id, APPROVE);
    await run();
    expect([await github.read("AGENTS.md"), await replies()]).toEqual([
      PLAYBOOK,
      [expect.stringMatching("was edited")],
    ]);
  });
});

const pull = (full_name: string) => ({ number: 1, head: { ref: "playbook-refine/x", repo: { full_name } } });
const comment = (body: string) => ({ id: 1, body });

it.each([
  ["a fork's PR", "pull_request", { action: "closed", pull_request: pull("sam/widgets") }],
  ["a fork's PR as a target", "pull_request_target", { action: "closed", pull_request: pull("sam/widgets") }],
  ["our PR being opened", "pull_request", { action: "opened", pull_request: pull(REPOSITORY) }],
  ["an edited comment", "issue_comment", { action: "edited", comment: comment(APPROVE) }],
  [
    "our own comment",
    "issue_comment",
    { action: "created", comment: comment(`<!-- playbook-refine:notice reminder -->\n${APPROVE}`) },
  ],
])("the event of %s starts nothing", (_, name, payload) => {
  expect(chooseCommand(name, payload, REPOSITORY).command).toBe("none");
});
