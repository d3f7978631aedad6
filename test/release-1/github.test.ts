import { describe, expect, it } from "vitest";
import { runAction } from "../support/action.js";
import { BOT, type GitHub, REPOSITORY, SCHEDULE, startGitHub, WRITER } from "../support/github/index.js";
import { lintLog, LOG_FILE, STATE_FILE } from "../support/lint-log.js";
import { PLAYBOOK } from "../support/team.js";
import { current, FEEDBACK, firstRelease } from "./support.js";

const old = firstRelease();

const DELIVERY_KEYS = ["prNumber", "issueNumber", "url", "openedBy"];

const envOf = (github: GitHub) => ({ ...github.env, GITHUB_TOKEN: github.token });

async function proposedByOld(delivery: string) {
  const github = await startGitHub({ files: { "AGENTS.md": PLAYBOOK, [LOG_FILE]: lintLog() } });
  const oldRetro = async () =>
    old(await github.checkout(), ["retro", "--repo", REPOSITORY, "--delivery", delivery], envOf(github));
  async function run(event = SCHEDULE) {
    const finished = await runAction(github, event, { inputs: { delivery } });
    expect(finished.code, finished.stdout + finished.stderr).toBe(0);
    return finished;
  }
  await oldRetro();
  const state = () => github.readJson(STATE_FILE);
  const [{ id, prNumber, issueNumber }] = (await state()).pending;
  return { github, oldRetro, run, state, id, number: prNumber ?? issueNumber };
}

describe.each(["pr", "issue"])("the first release's %s", (delivery) => {
  it("is left as it is, and applied on approval", async () => {
    const { github, run, state, id, number } = await proposedByOld(delivery);
    const before = await state();
    github.clearRequests();
    await run();
    // Only the dashboard is new.
    const elsewhere = github.writes().filter(({ route }) => !/^(POST \/(issues|labels)|\w+ \/git\/.*)$/.test(route));
    expect(elsewhere).toEqual([]);
    expect((await state()).pending).toEqual(before.pending);
    await run(await github.writer.comment(number, "/approve-amendment"));
    expect(await github.read("AGENTS.md")).toMatch(new RegExp(`linter.*${id}`));
    expect(await state()).toMatchObject({ pending: [], history: [{ id, status: "approved", reviewedBy: WRITER }] });
    expect((await github.issue(number)).state).toBe("closed");
  });

  it("is known by its marker if the run died before it recorded the number", async () => {
    const { github, run, state, id, number } = await proposedByOld(delivery);
    const unrecorded = JSON.stringify(await state(), (key, value) => (DELIVERY_KEYS.includes(key) ? undefined : value));
    await github.writer.push({ [STATE_FILE]: unrecorded });
    await run();
    expect([...(await github.pulls()), ...(await github.issues())]).toMatchObject([{ number, state: "open" }]);
    expect((await state()).pending).toMatchObject([{ id, [`${delivery}Number`]: number }]);
  });

  it("is rejected by closing it", async () => {
    const { github, run, state, id, number } = await proposedByOld(delivery);
    await run(await github.writer.close(number));
    expect(await state()).toMatchObject({ pending: [], history: [{ id, status: "rejected" }] });
  });

  it("is rebuilt from its body, with its rejection, if the state is lost", async () => {
    const { github, oldRetro, run, state, number } = await proposedByOld(delivery);
    await github.writer.comment(number, "/reject-amendment --never CI does it");
    await oldRetro();
    const [{ id, proposedBy, proposedText, targetFile, section, amendmentType }] = (await state()).history;
    await github.writer.push({ [STATE_FILE]: null });
    expect((await run()).result.skipped).toMatchObject([{ reason: "rejected-for-good" }]);
    expect((await state()).history).toMatchObject([
      { id, proposedBy, proposedText, targetFile, section, amendmentType, reviewNotes: "CI does it" },
    ]);
  });

  it("gets no second answer to what was answered, and is rolled back by comment", async () => {
    const { github, oldRetro, run, number } = await proposedByOld(delivery);
    await github.stranger.comment(number, "/approve-amendment");
    await github.writer.comment(number, "/approve-amendment");
    await oldRetro();
    // The first release gives up when GitHub answers that the base was modified, and a person has to merge.
    if (delivery === "pr" && (await github.pull(number)).state === "open") {
      await github.writer.merge(number);
      await oldRetro();
    }
    const comments = await github.comments(number);
    expect(comments.map(({ user }) => user.login)).toContain(BOT);
    expect(await github.read("AGENTS.md")).toContain("linter");
    await run();
    expect(await github.comments(number)).toEqual(comments);
    await run(await github.writer.comment(number, "/rollback-amendment Too slow"));
    expect(await github.read("AGENTS.md")).toBe(PLAYBOOK);
  });
});

it("judges the rule of the first release's PR by what came after its merge", async () => {
  const { github, oldRetro, run, id, number } = await proposedByOld("pr");
  await github.writer.push({ [LOG_FILE]: lintLog(8) });
  await github.writer.merge(number, "squash");
  await oldRetro();
  await github.writer.push({ [LOG_FILE]: lintLog(30) });
  expect((await run()).result.effects).toMatchObject([
    { id, verdict: "ignored", before: { reflections: 8 }, after: { reflections: 22, recurrences: 22 } },
  ]);
});

it("goes on with the first release's escalation, and opens no second issue", async () => {
  const github = await startGitHub({ files: { "feedback.json": FEEDBACK } });
  const repo = await github.checkout();
  const args = ["reflect", "--feedback", "feedback.json", "--feature", "cart", "--repo", REPOSITORY, "--iteration"];
  for (const iteration of ["1", "2", "3"]) await old(repo, [...args, iteration], envOf(github));
  expect(await github.issues()).toHaveLength(1);
  expect(await current(repo, [...args, "4"], envOf(github))).toMatchObject({ escalate: true });
  expect(await github.issues()).toHaveLength(1);
});
