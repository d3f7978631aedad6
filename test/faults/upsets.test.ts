import { describe, expect, it } from "vitest";
import { refusal } from "../support/github/index.js";
import { STATE_FILE } from "../support/lint-log.js";
import { PLAYBOOK, STATE_BRANCH } from "../support/team.js";
import { type Outcome, proposed, startRig } from "./rig.js";
import { begin, STORIES } from "./stories.js";

const BRANCH = "playbook-refine/amend-5-engineering-001";
const APPROVE = "/approve-amendment";

/**
 * An issue cannot be taken back, so a second copy ends closed as a duplicate. Either may be the one that stands, so
 * each thread goes by its title instead of its number.
 */
function withoutCopies({ threads, amendments, dashboard, ...rest }: Outcome) {
  const standing = threads.filter(
    ({ state, comments, shown }) => !(state === "closed" && /duplicate/.test(shown ?? comments[0])),
  );
  const name = (number) => standing.find((each) => each.number === Number(number))?.title;
  const named = (text?: string) => text?.replace(/#(\d+)/g, (_, number) => `${name(number)}`);
  return {
    ...rest,
    dashboard: name(dashboard),
    threads: standing
      .map((each) => ({ ...each, number: 0, shown: named(each.shown), comments: each.comments.map(named) }))
      .sort((a, b) => a.title.localeCompare(b.title)),
    amendments: amendments.map((each) => ({
      ...each,
      issueNumber: name(each.issueNumber),
      prNumber: name(each.prNumber),
    })),
  };
}

const raced = STORIES.filter(({ name }) => /^(retro|approval|rollback|proposal|dismissal) by/.test(name));

describe.each(raced)("two runs at once: $name", (story) => {
  async function compare(race: (begun: Awaited<ReturnType<typeof begin>>, writes: number) => AsyncGenerator<string>) {
    const begun = await begin(story);
    const { rig, event } = begun;
    const rewind = rig.github.checkpoint();
    rig.github.clearRequests();
    await rig.run(event);
    const [expected, writes] = [await rig.outcome(), rig.github.writes().length];
    await rewind();
    for await (const when of race(begun, writes)) {
      await rig.run();
      expect.soft(withoutCopies(await rig.outcome()), when).toEqual(withoutCopies(expected));
      await rewind();
    }
  }

  it("started together", () =>
    compare(async function* ({ rig, event }) {
      await Promise.all([rig.start(event), rig.start(event)]);
      yield "together";
    }));

  it("with the second overtaking the first at each write", () =>
    compare(async function* ({ rig, event }, writes) {
      for (let index = 0; index < writes; index++) {
        let seen = 0;
        const stop = rig.github.intercept(
          /^(?!GET|POST \/graphql)/,
          async ({ route }, proceed) => {
            // A tree or a commit that no branch points at changes nothing for the other run.
            if (seen++ === index && !/git\/(trees|commits)/.test(route)) await rig.start(event);
            return proceed();
          },
          { times: index + 1 },
        );
        await rig.run(event);
        stop();
        yield `at write ${index}`;
      }
    }));
});

it("closes the second copy of an issue that a dead run left open", async () => {
  const { github, run } = await proposed({ delivery: "issue" });
  const { title, body } = await github.issue(1);
  await github.bot.openIssue(title, body);
  await run();
  expect((await github.issues()).map(({ state }) => state)).toEqual(["open", "closed"]);
});

describe.each(["issue", "pr"] as const)("with delivery by %s", (delivery) => {
  it("keeps a push that someone makes in the middle of a run", async () => {
    const { github, run, state } = await proposed({ delivery });
    github.intercept("PATCH /git/refs/heads/main", async (_, proceed) => {
      await github.writer.push({ "AGENTS.md": `Mine.\n\n${PLAYBOOK}`, "other.txt": "x" });
      return proceed();
    });
    await run(await github.writer.comment(1, APPROVE));
    expect(await github.read("AGENTS.md")).toMatch(/^Mine\.\n[^]*Keep commits small\.\n\n## Checklist\n\n- Run.*\n$/);
    expect([await github.read("other.txt"), (await state()).history[0].status]).toEqual(["x", "approved"]);
  });

  it("follows a playbook that is renamed while the proposal is pending, and again once it is applied", async () => {
    const { github, run, pull, state } = await proposed({ delivery });
    await github.writer.push({ "AGENTS.md": null, "CLAUDE.md": PLAYBOOK });
    await pull();
    await run(await github.writer.comment(1, APPROVE));
    const applied = (await github.read("CLAUDE.md"))!;
    expect([applied, await github.read("AGENTS.md")]).toEqual([expect.stringContaining("linter"), undefined]);

    await github.writer.push({ "CLAUDE.md": null, "GEMINI.md": applied });
    await pull();
    await run(await github.writer.comment(1, "/rollback-amendment No use"));
    expect(await github.read("GEMINI.md")).toBe(PLAYBOOK);
    expect((await state()).history).toMatchObject([{ status: "rolled_back", targetFile: "GEMINI.md" }]);
  });

  it("leaves a reopened proposal open and rejected, until it is approved", async () => {
    const { github, run, state, replies } = await proposed({ delivery });
    await run(await github.writer.close(1));
    await github.writer.reopen(1);
    await run();
    expect([(await github.issue(1)).state, (await replies()).length]).toEqual(["open", 1]);
    expect((await state()).history).toMatchObject([{ status: "rejected" }]);
    await run(await github.writer.comment(1, APPROVE));
    expect([(await github.issue(1)).state, (await state()).history[0].status]).toEqual(["closed", "approved"]);
    expect(await github.read("AGENTS.md")).toContain("linter");
  });
});

describe("something deleted", () => {
  it("an issue is opened again, once", async () => {
    const { github, run, state } = await proposed({ delivery: "issue" });
    github.deleteIssue(1);
    await run();
    await run();
    expect([await github.issues(), (await state()).pending]).toMatchObject([[{ number: 3 }], [{ issueNumber: 3 }]]);
  });

  it("a PR's branch closes the PR, which counts as that writer's rejection", async () => {
    const { github, run, state } = await proposed();
    await github.writer.deleteBranch(BRANCH);
    await run();
    expect(await state()).toMatchObject({ pending: [], history: [{ status: "rejected" }] });
    expect([(await github.pulls()).length, await github.branches()]).toEqual([1, ["main"]]);
  });

  it("a branch that has no PR yet is made again", async () => {
    const { github, run } = await startRig();
    const stop = github.intercept("POST /pulls", () => refusal(500, "Down"), { times: Infinity });
    await expect(run()).rejects.toThrow("500");
    stop();
    await github.writer.deleteBranch(BRANCH);
    await run();
    expect(await github.pulls()).toMatchObject([{ state: "open", head: { ref: BRANCH } }]);
  });

  it("the state's branch is made again, and finds its open PR", async () => {
    const { github, run, outcome } = await proposed({ protectedBranch: true });
    const before = await outcome();
    await github.writer.deleteBranch(STATE_BRANCH);
    await run();
    expect(await outcome()).toEqual(before);
  });
});

describe("failing to save the state", () => {
  it.each([
    [403, "Resource not accessible by integration", /contents: write/],
    [500, "Down", /failed with 500/],
    [422, "Update is not a fast forward", /cannot be saved.*not a fast forward/],
  ])("with a %i fails the run, before anything is opened", async (status, message, expected) => {
    const { github, run } = await startRig();
    github.intercept(/^(PATCH|POST) \/git\/refs/, () => refusal(status, message), { times: Infinity });
    await expect(run()).rejects.toThrow(expected);
    expect([await github.read(STATE_FILE), await github.pulls()]).toEqual([undefined, []]);
  });

  it("because rules cover our own branches too names the fix", async () => {
    const { run } = await startRig({ protectedBranch: true, forbidBranches: "create" });
    await expect(run()).rejects.toThrow('Exempt "playbook-refine/**"');
  });

  it("because others keep pushing says that another run can help", async () => {
    const { github, run } = await startRig();
    const overtake = async ({ body }, proceed) => (await github.writer.push({ "other.txt": body.sha })) && proceed();
    github.intercept("PATCH /git/refs/heads/main", overtake, { times: Infinity });
    await expect(run()).rejects.toThrow(/kept changing.*run it again/);
    expect(await github.branches()).toEqual(["main"]);
  });
});

describe("long lists", () => {
  it("are read to their last page", async () => {
    const { github, run, state } = await proposed({ delivery: "issue" });
    for (let count = 0; count < 110; count++) await github.bot.openIssue(`From another workflow ${count}`);
    for (let count = 0; count < 110; count++) await github.stranger.comment(1, `Remark ${count}`);
    await github.writer.comment(1, APPROVE);
    github.clearRequests();
    await run();
    const paged = github.requests().filter(({ query }) => query.page === "2");
    expect(paged.map(({ route }) => route)).toEqual(expect.arrayContaining(["GET /issues", "GET /issues/1/comments"]));
    expect((await state()).history).toMatchObject([{ status: "approved", issueNumber: 1 }]);
  });

  it("of files that GitHub cuts short do not hide the state", async () => {
    const { github, run, outcome } = await proposed();
    const before = await outcome();
    const root = await github.tip();
    const cut = async ({ query }, proceed) => {
      const reply = await proceed();
      return query.recursive ? { ...reply, body: { ...reply.body, tree: [], truncated: true } } : reply;
    };
    github.intercept(`GET /git/trees/${root}`, cut, { times: Infinity });
    github.clearRequests();
    expect((await run()).pending).toHaveLength(1);
    expect([github.writes(), await outcome()]).toEqual([[], before]);
  });
});
