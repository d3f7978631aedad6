import { getOctokit } from "@actions/github";
import { describe, expect, it } from "vitest";
import { BOT, REPOSITORY, STRANGER, WRITER, refusal, startGitHub, type GitHubOptions } from "./index.js";

const [owner, repo] = REPOSITORY.split("/");
const at = { owner, repo };
const LINES = "one\ntwo\nthree\nfour\nfive\n";

async function start(options: GitHubOptions = {}) {
  const github = await startGitHub({ files: { "a.md": LINES }, ...options });
  const octokit = getOctokit(github.token, { baseUrl: github.url, request: { fetch } });
  async function propose(branch: string, text: string, draft = false) {
    await github.bot.push({ "a.md": text }, { branch });
    return (await octokit.rest.pulls.create({ ...at, head: branch, base: "main", title: branch, draft })).data.number;
  }
  return { github, octokit, rest: octokit.rest, propose };
}

describe("the test GitHub", () => {
  it.each([false, true])("checks out history with the API's SHAs (plain: %s)", async (plain) => {
    const files = { "a.md": LINES, "docs/é b.bin": Buffer.from([0, 255]), link: { symlink: "a.md" } };
    const { github } = await start({ files, plain });
    const sha = await github.writer.push({ "a.md": "new\n", "docs/é b.bin": null }, { message: "Edit\n\nWhy." });

    const checkout = await github.checkout();
    expect([checkout.head(), checkout.status(), checkout.read("link")]).toEqual([sha, "", "new\n"]);
    expect(checkout.git("log", "--format=%s")).toBe("Edit\nInitial commit");
    expect(await github.changedFiles(sha)).toEqual(["a.md", "docs/é b.bin"]);
  });

  it("merges three ways, and refuses conflicts, drafts and a moved head", async () => {
    const { github, rest, propose } = await start();
    const first = await propose("x/first", LINES.replace("one", "1"));
    const last = await propose("x/last", LINES.replace("five", "V"));
    const rival = await propose("x/rival", LINES.replace("one", "I"));
    const draft = await propose("x/draft", LINES.replace("three", "3"), true);
    const stale = await github.tip("x/last");
    const moved = await github.writer.push({ "a.md": LINES.replace("five", "5") }, { branch: "x/last" });
    const merge = (pull_number: number, sha?: string) => rest.pulls.merge({ ...at, pull_number, sha });

    const { payload } = await github.writer.merge(first);
    expect(payload.pull_request).toMatchObject({ merged: true, state: "closed", merged_by: { login: WRITER } });
    await expect(merge(rival)).rejects.toMatchObject({ status: 405 });
    await expect(merge(draft)).rejects.toMatchObject({ status: 405 });
    await expect(merge(last, stale)).rejects.toMatchObject({ status: 409 });
    await merge(last, moved);

    expect((await github.checkout()).read("a.md")).toBe("1\ntwo\nthree\nfour\n5\n");
    expect((await github.pull(rival)).mergeable).toBe(false);
    await rest.git.deleteRef({ ...at, ref: "heads/x/rival" });
    expect(await github.issue(rival)).toMatchObject({ state: "closed", closed_by: { login: BOT } });
  });

  it("lists pull requests among issues, page by page", async () => {
    const { github, octokit, rest, propose } = await start();
    const issue = await github.bot.openIssue("Ours");
    await github.stranger.openIssue("Theirs");
    const pull = await propose("change", "text\n");
    await rest.issues.addLabels({ ...at, issue_number: pull, labels: ["amendment"] });
    await github.stranger.comment(pull, "On the pull request");
    await github.writer.comment(issue, "On the issue");
    await github.writer.review(pull);
    await github.writer.merge(pull, "squash");

    expect(
      await octokit.paginate(rest.issues.listForRepo, { ...at, state: "all", creator: BOT, per_page: 1 }),
    ).toMatchObject([
      { number: pull, comments: 1, labels: [{ name: "amendment" }], pull_request: { merged_at: expect.any(String) } },
      { number: issue, comments: 1, user: { type: "Bot" } },
    ]);
    const comments = await octokit.paginate(rest.issues.listCommentsForRepo, { ...at, per_page: 1 });
    expect(comments.map(({ user }) => user?.login)).toEqual([STRANGER, WRITER]);
    expect((await rest.pulls.listReviews({ ...at, pull_number: pull })).data).toMatchObject([{ state: "APPROVED" }]);
    const byHead = await rest.pulls.list({ ...at, state: "all", head: `${owner}:change` });
    expect(byHead.data).toMatchObject([{ number: pull, merged_at: expect.any(String) }]);
  });

  it("tells permissions and the last editor", async () => {
    const { github, octokit, rest } = await start();
    const permission = async (username: string) =>
      (await rest.repos.getCollaboratorPermissionLevel({ ...at, username })).data.permission;
    expect(await Promise.all([owner, WRITER, STRANGER].map(permission))).toEqual(["admin", "write", "read"]);

    const number = await github.bot.openIssue("Title", "Body");
    const query = "query($number: Int!) { repository { issueOrPullRequest(number: $number) { lastEditedAt } } }";
    const lastEdit = async () => (await octokit.graphql<any>(query, { number })).repository.issueOrPullRequest;
    expect(await lastEdit()).toEqual({ lastEditedAt: null, editor: null });
    await github.writer.editBody(number, (body) => `${body}!`);
    expect((await lastEdit()).editor).toEqual({ login: WRITER, __typename: "User" });
  });

  it("refuses what the switches forbid", async () => {
    const { github, rest, propose } = await start({ forbidActionsPulls: true, protectedBranch: true });
    const open = () => rest.issues.create({ ...at, title: "Title" });
    await expect(propose("change", "text\n")).rejects.toThrow("not permitted to create or approve pull requests");
    const sha = await github.tip("change");
    await expect(rest.git.updateRef({ ...at, ref: "heads/main", sha })).rejects.toThrow("rule violations");

    const { number } = (await open()).data;
    github.deleteIssue(number);
    await expect(rest.issues.get({ ...at, issue_number: number })).rejects.toMatchObject({ status: 410 });
    github.switches.issuesDisabled = true;
    await expect(open()).rejects.toMatchObject({ status: 410 });
    github.switches.readOnlyToken = true;
    await expect(open()).rejects.toThrow("Resource not accessible by integration");
  });

  it("logs requests, and lets a test fail one or lose its reply", async () => {
    const { github, rest } = await start();
    const open = (title: string) => rest.issues.create({ ...at, title });
    github.intercept("POST /issues", () => refusal(502, "Bad Gateway"));
    github.intercept("POST /issues", (_, proceed) => proceed().then(() => "drop"));

    await expect(open("failed")).rejects.toMatchObject({ status: 502 });
    await expect(open("unanswered")).rejects.toThrow();
    await open("answered");

    expect((await github.issues()).map(({ title }) => title)).toEqual(["unanswered", "answered"]);
    expect(github.writes().map(({ status }) => status)).toEqual([502, undefined, 201]);
  });
});
