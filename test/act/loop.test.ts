import { describe, expect, it } from "vitest";
import { runAct } from "../support/act.js";
import { BOT, SCHEDULE, WRITER, startGitHub, type GitHubOptions } from "../support/github/index.js";
import { LOG_FILE, STATE_FILE, lintLog } from "../support/lint-log.js";

const PLAYBOOK = "# Agents\n\nKeep commits small.\n";

/** A repository whose first scheduled retro has just proposed one amendment. */
async function afterFirstRetro(inputs: Record<string, string> = {}, options: GitHubOptions = {}) {
  const github = await startGitHub({ files: { "AGENTS.md": PLAYBOOK, [LOG_FILE]: lintLog() }, ...options });
  const state = () => github.readJson(STATE_FILE);
  const replies = async (number: number) => (await github.comments(number)).filter(({ user }) => user.login === BOT);
  async function run(event = SCHEDULE) {
    const { code, stdout, stderr, outputs } = await runAct(github, event, { inputs });
    expect(code, stdout + stderr).toBe(0);
    return outputs;
  }

  expect(await run()).toMatchObject({ proposed: "1", pending: "1" });
  expect(await github.read("AGENTS.md")).toBe(PLAYBOOK);
  const [amendment] = (await state()).pending;
  return { github, run, state, replies, amendment };
}

describe("action.yml under act", () => {
  it("proposes by pull request, records the merge, and then has nothing to do", async () => {
    const { github, run, state, amendment } = await afterFirstRetro();
    const branch = `playbook-refine/${amendment.id}`;
    expect(await github.pulls()).toMatchObject([{ number: amendment.prNumber, state: "open", head: { ref: branch } }]);
    expect(await github.changedFiles(await github.tip(branch))).toEqual(["AGENTS.md"]);

    expect(await run(await github.writer.merge(amendment.prNumber))).toMatchObject({ approved: "1", pending: "0" });
    expect(await github.read("AGENTS.md")).toMatch(/linter/);
    expect(await state()).toMatchObject({
      pending: [],
      history: [{ id: amendment.id, status: "approved", reviewedBy: WRITER }],
    });
    expect(await github.read(".playbook-refine/bank.md")).toContain(`added rule ${amendment.id} in AGENTS.md`);

    github.clearRequests();
    expect(await run()).toMatchObject({ proposed: "0", pending: "0" });
    expect(github.writes()).toEqual([]);
  });

  it.each([
    { name: "the test GitHub", plain: false },
    { name: "plain emulate", plain: true },
  ])("proposes by issue, refuses a stranger and obeys a writer, on $name", async ({ plain }) => {
    const { github, run, state, replies, amendment } = await afterFirstRetro({ delivery: "issue" }, { plain });
    const number = amendment.issueNumber;
    expect(await github.issues()).toMatchObject([{ number, state: "open", body: expect.stringContaining("linter") }]);

    expect(await run(await github.stranger.comment(number, "/approve-amendment"))).toMatchObject({ approved: "0" });
    expect(await github.read("AGENTS.md")).toBe(PLAYBOOK);
    expect(await replies(number)).toMatchObject([{ body: expect.stringMatching(/write access/i) }]);

    const before = await github.tip();
    expect(await run(await github.writer.comment(number, "/approve-amendment"))).toMatchObject({ approved: "1" });
    const [commit] = await github.commits();
    expect(commit.parents).toMatchObject([{ sha: before }]);
    expect(await github.changedFiles(commit.sha)).toEqual(
      expect.arrayContaining(["AGENTS.md", STATE_FILE, ".playbook-refine/bank.md"]),
    );
    expect(await github.read("AGENTS.md")).toMatch(/linter/);
    expect((await state()).history).toMatchObject([{ id: amendment.id, status: "approved", reviewedBy: WRITER }]);
    expect((await github.issue(number)).state).toBe("closed");
    expect(await replies(number)).toHaveLength(2);
  });

  it("keeps a rejected rule away until both the cycles and the days have passed", async () => {
    const { github, run, state, amendment } = await afterFirstRetro({ delivery: "issue" });
    const rejection = await github.writer.comment(amendment.issueNumber, "/reject-amendment CI lints already");
    expect(await run(rejection)).toMatchObject({ rejected: "1", pending: "0" });
    expect((await state()).history).toMatchObject([{ id: amendment.id, status: "rejected" }]);
    expect((await github.issue(amendment.issueNumber)).state).toBe("closed");

    await github.writer.push({ [LOG_FILE]: lintLog(60) });
    expect(await run()).toMatchObject({ proposed: "0" });

    const aged = await state();
    aged.history[0].reviewedAt = new Date(Date.now() - 15 * 24 * 60 * 60 * 1000).toISOString();
    await github.writer.push({ [STATE_FILE]: JSON.stringify(aged) });
    expect(await run()).toMatchObject({ proposed: "1" });
    expect(await github.read("AGENTS.md")).toBe(PLAYBOOK);
  });

  it("catches up with a command whose run was lost, and answers it once", async () => {
    const { github, run, replies, amendment } = await afterFirstRetro({ delivery: "issue" });
    const lost = await github.writer.comment(amendment.issueNumber, "/approve-amendment");

    expect(await run()).toMatchObject({ approved: "1", pending: "0" });
    expect(await github.read("AGENTS.md")).toMatch(/linter/);

    const tip = await github.tip();
    await run(lost);
    expect(await github.tip()).toBe(tip);
    expect(await replies(amendment.issueNumber)).toHaveLength(1);
  });

  it("starts no job for other comments and other pull requests", async () => {
    const github = await startGitHub();
    await github.writer.push({ "notes.md": "Notes\n" }, { branch: "notes" });
    const number = await github.writer.openPull("notes");

    for (const event of [await github.writer.comment(number, "Looks good."), await github.writer.merge(number)]) {
      expect(await runAct(github, event)).toMatchObject({ code: 0, outputs: undefined });
    }
  });
});
