import { describe, expect, it } from "vitest";
import { amendmentStatus, detect, retro } from "../../../src/index.js";
import { runCli } from "../../support/cli.js";
import { ok } from "../../support/github/api.js";
import { refusal, REPOSITORY, STRANGER, tokenOf } from "../../support/github/index.js";
import { lintLog, LOG_FILE } from "../../support/lint-log.js";
import { CHANGESET, failedLint, many, mixed, withOtherRemark, withoutChangeset } from "../../support/pulls.js";
import { learningFrom } from "../support.js";

const THRICE = many(3, withoutChangeset);
const graphql = (rig) => rig.github.requests().filter(({ body }) => body?.query?.includes("reviewThreads"));

describe("the loop on reviews alone", () => {
  it("proposes with links that mention nobody and leave no trace on old pull requests", async () => {
    const remarks = [`@alex ${CHANGESET} See #12.`];
    const { run, github } = await learningFrom("reviews", [...THRICE, { remarks }]);
    expect((await run()).proposed).toMatchObject([{ proposedText: CHANGESET, targetFile: "AGENTS.md" }]);
    const [{ body }] = await github.issues();
    expect(body).toContain("Reviewers asked for this on 4 pull requests");
    expect(body).toContain(`[PR 1001](https://redirect.github.com/${REPOSITORY}/pull/1001#discussion_r100100000)`);
    expect(body).not.toMatch(/\/\/github\.com|@\w|#\d|wendy/);
  });

  it("gives a verdict by pull requests, and keeps it when the window has moved on", async () => {
    const before = mixed(50, 4, withoutChangeset, withOtherRemark);
    const rig = await learningFrom("reviews", before, { settings: { pullRequests: { newest: 50 } } });
    await rig.run();
    rig.github.clearRequests();
    await rig.run(await rig.github.writer.comment(1, "/approve-amendment"));
    expect(graphql(rig), "a command reads no reviews").toEqual([]);

    rig.later(7, mixed(50, 50, withoutChangeset, withOtherRemark));
    const explanation = expect.stringContaining("Raised on 12 of 50 PRs before, on 1 of 50 since");
    expect((await rig.run()).effects).toMatchObject([{ verdict: "working", explanation }]);
    rig.later(7, many(60, withOtherRemark));
    expect((await rig.run()).effects).toMatchObject([{ verdict: "working", before: { recurrences: 12 } }]);

    await rig.pull();
    const offline = await amendmentStatus({ dir: rig.optionsFor().dir });
    expect(offline.effects).toMatchObject([{ verdict: "working", after: { reflections: 60, recurrences: 1 } }]);
    rig.github.clearRequests();
    rig.later(7, many(5, withOtherRemark));
    await rig.run();
    expect(rig.github.writes(), "a full record stays as it is").toEqual([]);
  });

  it("calls a rule ignored while reviewers go on asking", async () => {
    const rig = await learningFrom("reviews", mixed(20, 4, withoutChangeset, withOtherRemark));
    await rig.run();
    await rig.run(await rig.github.writer.comment(1, "/approve-amendment"));
    rig.later(7, mixed(20, 4, withoutChangeset, withOtherRemark));
    expect(await rig.run()).toMatchObject({ proposed: [], effects: [{ verdict: "ignored" }] });
    expect(await rig.dashboard()).toMatch(/Ignored rules[^]*PR 1040/);
  });

  it("reminds, expires and cools down by pull requests, though the window is always full", async () => {
    const settings = { pullRequests: { newest: 12 }, cooldownCycles: 8 };
    const rig = await learningFrom("reviews", many(12, withoutChangeset), { settings });
    const status = async () => (await rig.outcome()).amendments.map((each) => each.status).sort();
    await rig.run();
    rig.later(20);
    await rig.run();
    expect(await rig.replies(), "days alone are not enough").toEqual([]);
    rig.later(1, many(3, withOtherRemark));
    await rig.run();
    expect([await status(), await rig.replies()]).toEqual([["pending"], [expect.stringContaining("reminder")]]);
    rig.later(1, many(7, withOtherRemark));
    await rig.run();
    expect(await status()).toEqual(["expired"]);

    rig.later(1, THRICE);
    const [{ issueNumber }] = (await rig.run()).proposed;
    await rig.run(await rig.github.writer.comment(issueNumber!, "/reject-amendment No"));
    rig.later(20, many(7, withoutChangeset));
    expect((await rig.run()).skipped).toMatchObject([
      { reason: "cooldown", detail: expect.stringContaining("1 cycle to go") },
    ]);
    rig.later(1, many(1, withoutChangeset));
    expect((await rig.run()).proposed).toHaveLength(1);
  });

  it("is due after enough new pull requests", async () => {
    const rig = await learningFrom("reviews", THRICE, { settings: { everyCycles: 2 } });
    const notDue = async () => (await retro({ ...rig.optionsFor(), ifDue: true })).notDue;
    expect(await notDue()).toBeUndefined();
    rig.later(1, [withOtherRemark(1)]);
    expect(await notDue()).toContain("1 of 2 cycles");
    rig.later(1, [withOtherRemark(2)]);
    expect(await notDue()).toBeUndefined();
  });

  it("puts a lesson with no rule on the dashboard, where a person can word it", async () => {
    const remarks = [
      "Why did the lock file change?",
      "The lock file change looks unrelated, no?",
      "Is this lock file change needed?",
    ];
    const rig = await learningFrom(
      "reviews",
      remarks.map((body) => ({ remarks: [body] })),
    );
    expect((await rig.run()).proposed).toEqual([]);
    const command = `/propose-amendment ${(await rig.watched())[0]} Leave the lock file alone.`;
    const event = await rig.github.writer.comment(1, command);

    const spent = { errors: [{ type: "RATE_LIMITED", message: "API rate limit exceeded" }] };
    const stop = rig.github.intercept(
      "POST /graphql",
      (request, proceed) => (request.body.variables.count ? ok(spent) : proceed()),
      { times: 99 },
    );
    await expect(rig.run(event)).rejects.toThrow(/next run tries again/);
    stop();
    expect((await rig.run(event)).proposed).toMatchObject([{ proposedText: "Leave the lock file alone." }]);
  });

  it("says which written rules are not followed, and proposes no copy", async () => {
    const cited = 'Log through `logger`. AGENTS.md says "Never print to the console in library code".';
    const files = { "AGENTS.md": `# Agents\n\n- Never print to the console in library code.\n- ${CHANGESET}\n` };
    const rig = await learningFrom("reviews", [...THRICE, { remarks: [cited] }], { files });
    expect((await rig.run()).proposed).toEqual([]);
    const shown =
      /not followed[^]*changeset.*\n\n3 pull requests · `AGENTS.md:4`[^]*console.*\n\n1 pull request · `AGENTS.md:3`/;
    expect(await rig.dashboard()).toMatch(shown);
    await rig.run(await rig.github.writer.comment(1, "/reject-amendment"));
    expect(await rig.dashboard()).toMatch(shown);
  });

  it("lists a written rule that a remark quotes without naming its file, and no other quotation", async () => {
    const remarks = ['Selon nos règles : "Never print to the console".', 'Reword "Something has gone wrong here".'];
    const files = { "AGENTS.md": "# Agents\n\n- Never print to the console in library code.\n" };
    const rig = await learningFrom("reviews", [...THRICE, { remarks }], { files });
    await rig.run();
    expect(await rig.dashboard()).toMatch(/not followed[^]*console.*\n\n1 pull request · `AGENTS.md:3`/);
    expect(await rig.dashboard()).not.toContain("gone wrong");
  });

  const instructions = { kind: "CUSTOM_INSTRUCTIONS", path: ".github/instructions/api.instructions.md" };
  const promptedBy = (...copilotCodeReviewSources: object[]) =>
    learningFrom(
      "reviews",
      many(3, () => ({ remarks: [{ body: CHANGESET, fields: { copilotCodeReviewSources } }] })),
    );

  it("proposes no copy of a rule that GitHub says a playbook prompted", async () => {
    expect((await (await promptedBy(instructions)).run()).skipped).toMatchObject([{ reason: "not-followed" }]);
  });

  it.each([
    ["a skill", [{ kind: "SKILL", path: "skills/review/AGENTS.md" }]],
    ["an MCP server beside a playbook", [instructions, { kind: "MCP", path: null }]],
  ])("proposes a lesson to which %s contributed", async (_, sources) => {
    expect((await (await promptedBy(...sources)).run()).proposed).toMatchObject([{ proposedText: CHANGESET }]);
  });
});

describe("reading reviews on GitHub", () => {
  it("takes nothing from strangers, deleted accounts, authors, hidden or dismissed threads and our own proposals", async () => {
    const asking = (more, pull = {}) => ({ remarks: [{ body: CHANGESET, ...more }], ...pull });
    const rig = await learningFrom("reviews", [
      asking({ by: STRANGER }),
      asking({ by: null }),
      asking({}, { by: "wendy" }),
      asking({ fields: { minimizedReason: "spam" } }),
      asking({ fields: { state: "PENDING" } }),
      asking({ thread: { resolutionReason: "WONT_FIX" } }),
      asking({ replies: [{ body: "Not needed, it is internal." }] }),
      asking({}, { branch: "playbook-refine/amend-1-dev-001" }),
      asking({ by: "reviewer[bot]" }),
      asking({}, { by: null }),
      { reviews: [{ body: `Looks good. Please ${CHANGESET.toLowerCase()}` }] },
    ]);
    const [{ evidence }] = (await detect(rig.optionsFor())).patterns;
    expect(evidence.map(({ pull }) => pull)).toEqual([1009, 1010, 1011]);
  });

  it("can be narrowed to the agents' pull requests", async () => {
    const specs = [{ by: "devin[bot]" }, { branch: "codex/fix" }, {}].map((pull) => ({
      ...withoutChangeset(),
      ...pull,
    }));
    const settings = { pullRequests: { authors: ["devin[bot]"], branches: ["codex/**"] } };
    expect((await (await learningFrom("reviews", specs, { settings })).run()).reflections).toBe(2);
  });

  it("pages through pull requests and threads, on a server that lacks the newer fields too", async () => {
    const long = { remarks: many(140, (at) => `Why does a${at}x call b${at}y?`) };
    const rig = await learningFrom("reviews", [...many(30, withOtherRemark), long]);
    rig.activity.reviews.isOld = true;
    expect(await detect(rig.optionsFor())).toMatchObject({
      coverage: ["Reviews: 170 remarks from 31 pull requests."],
      warnings: [],
    });
  });

  it.each([
    [ok({ errors: [{ type: "RATE_LIMITED", message: "API rate limit exceeded" }] }), /rate limit.*asks again/],
    [refusal(403, "Resource not accessible by integration"), /pull-requests: read/],
  ])("goes on with the logs when reviews cannot be read", async (reply, warning) => {
    const rig = await learningFrom("logs,reviews", THRICE, { files: { [LOG_FILE]: lintLog() } });
    rig.github.intercept("POST /graphql", () => reply);
    expect(await rig.run()).toMatchObject({
      proposed: [{ proposedText: expect.stringContaining("linter") }],
      warnings: [expect.stringMatching(warning)],
      coverage: ["Reviews: none could be read."],
    });
  });

  it("asks for none unless it is told to", async () => {
    const rig = await learningFrom("logs", THRICE, { settings: { learnFrom: undefined } });
    expect([(await rig.run()).reflections, graphql(rig)]).toEqual([0, []]);
  });

  it.each([true, false])(
    "takes at most 100 requests for 2,000 comments and 200 failed runs (checks: %s)",
    async (checks) => {
      const specs = many(320, (at) => ({
        remarks: many(at % 3 ? 3 : 4, (place) => ({
          body: place || at % 9 ? `Why does a${at}x call b${place}y${at}z?` : CHANGESET,
          replies: [{ body: "Done." }],
          thread: { isOutdated: true },
        })),
        runs: at < 120 ? [{}] : at % 2 ? failedLint().runs : [{ failed: "Run npm test" }, {}],
      }));
      const rig = await learningFrom("reviews,ci", specs, { delivery: "pr" });
      rig.activity.runs.mayRead.checks = checks;
      const { proposed, coverage } = await rig.run();
      expect(proposed).toHaveLength(3);
      expect(rig.github.requests().length).toBeLessThanOrEqual(100);
      expect(coverage).toEqual([
        "Reviews: 1000 remarks from 300 pull requests. Left unread: 20 other pull requests.",
        checks
          ? "CI: 200 mended failures on 300 pull requests."
          : expect.stringMatching(/Left unread: 1\d\d older failed runs/),
      ]);
    },
  );

  it("shows what reviewers keep saying to someone who can only read, and writes nothing", async () => {
    const rig = await learningFrom("reviews", THRICE);
    const clone = await rig.github.checkout();
    const env = { ...rig.github.env, GITHUB_TOKEN: tokenOf(STRANGER) };
    const { stdout, stderr } = await runCli(["detect", "--repo", REPOSITORY, "--learn-from", "reviews"], {
      cwd: clone.dir,
      env,
    });
    expect(stdout, stderr).toMatch(/3 pull requests\n {2}Add a changeset[^]*pull\/1003#discussion_r/);
    expect([rig.github.writes(), clone.status()]).toEqual([[], ""]);
    expect(await runCli(["detect", "--learn-from", "reviews"], { cwd: clone.dir })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("Add --repo"),
    });
  });
});
