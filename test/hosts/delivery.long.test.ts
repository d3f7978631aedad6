import { describe, expect, it } from "vitest";
import { runAction } from "../support/action.js";
import { daysLater, recurring } from "../support/builders.js";
import { runCli } from "../support/cli.js";
import { REPOSITORY, SCHEDULE, startGitHub, WRITER } from "../support/github/index.js";
import { lintLog, LOG_FILE, STATE_FILE } from "../support/lint-log.js";
import { createRepo } from "../support/repo.js";
import { PLAYBOOK, STATE_BRANCH, teamOnGitHub } from "../support/team.js";

const SETTINGS = ".github/playbook-refine.yml";
const TWO = {
  [LOG_FILE]: recurring([
    ["dev", "lint"],
    ["dev", "cents"],
  ]),
};

describe("a proposal", () => {
  it("has the title, the labels, the diff and links to fixed lines", async () => {
    const { github, first } = await teamOnGitHub();
    const [{ title, labels, body }] = await github.pulls();
    expect(title).toMatch(/^chore\(agents\): playbook amendment — Run the linter/);
    expect(labels.map(({ name }) => name)).toEqual(["amendment", "needs-human-review"]);
    expect(body).toMatch(/```diff[^]*\+ - Run the linter[^]*First seen in cycle 1, last seen in cycle 5/);
    expect(body).toMatch(/\/blob\/[\da-f]{40}\/\.playbook-refine\/reflections\.jsonl#L5\)/);
    expect(body.match(/- \[ \]/g)).toHaveLength(3);
    expect(first.summary).toMatch(/### Proposed[^]*linter/);
    expect(first.outputs).toMatchObject({ patterns: "1", proposed: "1", pending: "1" });
  });

  it("follows the repository's own template, and can be a draft", async () => {
    const files = { ".github/playbook-refine/proposal.md": "Ours: {{rule}}", [SETTINGS]: "draft: true" };
    expect(await (await teamOnGitHub({ files })).github.pulls()).toMatchObject([
      { draft: true, body: expect.stringContaining("Ours: Run the") },
    ]);
  });

  it("stays within GitHub's limits, however long and many its entries are, with the marker first", async () => {
    const entry = (at) =>
      `## ${daysLater(at).toISOString()}\n\n**Mistake:** ${"It was red on one more branch. ".repeat(300)}\n\n**Rule:** Run the linter before pushing.\n\n`;
    const files = {
      [LOG_FILE]: "",
      "LESSONS.md": Array.from({ length: 300 }, (_, at) => entry(at)).join(""),
      ".github/playbook-refine/proposal.md": "{{evidence}}\n".repeat(99),
    };
    const { github, first } = await teamOnGitHub({ files });
    const [{ title, body }] = await github.pulls();
    expect([title.length <= 256, body.length <= 65_536, first.summary.length < 2 ** 20]).toEqual([true, true, true]);
    expect(body).toMatch(/^<!-- playbook-refine:proposal [^]{50000}/);
  });

  it("goes to an issue where PRs are not allowed, and leaves no branch", async () => {
    const { github, first } = await teamOnGitHub({ forbidActionsPulls: true, files: TWO });
    expect([(await github.issues()).length, await github.branches()]).toEqual([2, ["main"]]);
    expect(first.stdout).toContain("Allow GitHub Actions to create and approve pull requests");
  });

  it("goes to a PR where issues are off", async () => {
    expect(await (await teamOnGitHub({ issuesDisabled: true, delivery: "issue" })).github.pulls()).toHaveLength(1);
  });

  it("is rebuilt when its sibling merges, unless a person edited it", async () => {
    const { github, run, pending } = await teamOnGitHub({
      files: {
        [LOG_FILE]: recurring([
          ["dev", "lint"],
          ["dev", "cents"],
        ]),
      },
    });
    await run(await github.writer.merge(pending[0].prNumber));
    await run(await github.writer.merge(pending[1].prNumber));
    expect(await github.read("AGENTS.md")).toMatch(/^# Agents\n\nKeep commits small.\n\n## Checklist\n\n- .*\n- .*\n$/);

    const other = await teamOnGitHub({ files: TWO });
    const branch = `playbook-refine/${other.pending[1].id}`;
    const edited = await other.github.writer.push(
      { "AGENTS.md": `${await other.github.read("AGENTS.md", branch)}Mine.\n` },
      { branch },
    );
    await other.run(await other.github.writer.merge(other.pending[0].prNumber));
    expect(await other.github.tip(branch)).toBe(edited);
  });
});

describe("a protected default branch", () => {
  it("moves the state to its branch, and turns an approved issue into a PR", async () => {
    const { github, run, state, replies, number } = await teamOnGitHub({ protectedBranch: true, delivery: "issue" });
    expect(await github.read(STATE_FILE)).toBeUndefined();
    await run(await github.writer.comment(number, "/approve-amendment"));
    const [pull] = await github.pulls();
    expect(await replies(number)).toEqual([expect.stringContaining(`Merge #${pull.number}`)]);
    await run(await github.writer.merge(pull.number));
    expect((await state()).history).toMatchObject([{ status: "approved", reviewedBy: WRITER }]);
    expect(await github.read(".playbook-refine/CHANGELOG.md", STATE_BRANCH)).toContain("linter");
    expect((await github.issue(number)).state).toBe("closed");
  });

  it("gives a compare link where PRs are not allowed either", async () => {
    const { github, run, state, replies, number, amendment } = await teamOnGitHub({
      protectedBranch: true,
      forbidActionsPulls: true,
    });
    await run(await github.writer.comment(number, "/approve-amendment"));
    expect(await replies(number)).toEqual([expect.stringContaining(`/compare/main...playbook-refine/${amendment.id}`)]);
    await run(await github.writer.merge(await github.writer.openPull(`playbook-refine/${amendment.id}`)));
    expect((await state()).history).toMatchObject([{ status: "approved" }]);
  });

  it("makes the local CLI refuse a second copy of the state", async () => {
    const repo = createRepo({ [LOG_FILE]: lintLog() });
    repo.git("update-ref", `refs/remotes/origin/${STATE_BRANCH}`, "HEAD");
    expect(await runCli(["-C", repo.dir, "retro"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("--repo"),
    });
    expect(repo.status()).toBe("");
  });
});

describe("a run", () => {
  const files = { "AGENTS.md": PLAYBOOK, [LOG_FILE]: lintLog() };

  it("names a missing permission", async () => {
    const result = await runAction(await startGitHub({ files, readOnlyToken: true }), SCHEDULE);
    expect(result).toMatchObject({ code: 1, stdout: expect.stringContaining('"contents: write"') });
  });

  it("writes nothing when dry, and refuses a bad input", async () => {
    const github = await startGitHub({ files });
    expect((await runAction(github, SCHEDULE, { inputs: { "dry-run": "true" } })).outputs.proposed).toBe("1");
    expect((await runAction(github, SCHEDULE, { inputs: { delivery: "mail" } })).stdout).toContain(
      "Use one of: pr, issue",
    );
    expect(github.writes()).toEqual([]);
  });

  it("reads the state from the tip, not from an old checkout", async () => {
    const github = await startGitHub({ files });
    const workspace = await github.checkout();
    for (const proposed of ["1", "0"])
      expect((await runAction(github, SCHEDULE, { workspace })).outputs.proposed).toBe(proposed);
  });

  it("works from the CLI with --repo", async () => {
    const github = await startGitHub({ files });
    const { dir } = await github.checkout();
    const cli = (...args) =>
      runCli(["-C", dir, "--repo", REPOSITORY, "--json", ...args], {
        env: { ...github.env, GITHUB_TOKEN: github.token },
      });
    const [{ id }] = (await cli("retro")).json.proposed;
    expect((await cli("amendments", "approve", id)).json).toMatchObject({ status: "approved" });
    expect(await github.read("AGENTS.md")).toContain("linter");
  });
});
