import { describe, expect, it } from "vitest";
import { detect } from "../../../src/index.js";
import { ok } from "../../support/github/api.js";
import { TIMED_OUT } from "../../support/github/reviews.js";
import { CHANGESET, many, withOtherRemark, withoutChangeset } from "../../support/pulls.js";
import { learningFrom } from "../support.js";

const queries = (rig) => rig.github.requests().filter(({ path }) => path === "/graphql");
const withThreads = (count: number) => ({ remarks: many(count, (at) => `Why does a${at}x call b${at}y?`) });
const withReplies = (count: number) => ({
  remarks: [{ body: "Why is this here?", replies: many(count, () => ({ body: "Hmm." })) }],
});

describe("a query that is too heavy", () => {
  it.each(["partial", "timeout"] as const)("loses no pull request to a %s, and is sent once", async (ending) => {
    const rig = await learningFrom("reviews", many(300, withOtherRemark));
    rig.activity.reviews.limit = { count: 13, ending };
    expect(await detect(rig.optionsFor())).toMatchObject({
      coverage: ["Reviews: 300 remarks from 300 pull requests."],
      warnings: [],
    });
    expect(queries(rig).map(({ body }) => body.variables.count)).toEqual([25, ...many(25, () => 12)]);
  });

  it.each(["partial", "timeout"] as const)("loses no further thread to a %s", async (ending) => {
    const rig = await learningFrom("reviews", [withThreads(140)]);
    rig.activity.reviews.limit = { count: 40, ending };
    expect(await detect(rig.optionsFor())).toMatchObject({
      coverage: ["Reviews: 140 remarks from 1 pull request."],
      warnings: [],
    });
  });

  it("is given up after fifteen failures, with a count of what is left", async () => {
    const rig = await learningFrom("reviews", many(300, withOtherRemark));
    rig.activity.reviews.limit = { count: 1, ending: "timeout" };
    expect(await detect(rig.optionsFor())).toMatchObject({
      coverage: ["Reviews: 11 remarks from 11 pull requests. Left unread: 289 of the newest 300 pull requests."],
      warnings: [expect.stringContaining("only in part (502")],
    });
    expect(queries(rig).filter(({ status }) => status === 502)).toHaveLength(15);
  });
});

describe("what GitHub does not give", () => {
  it.each([{ message: "Something went wrong" }, { type: "FORBIDDEN", message: "Not accessible" }])(
    "ends the reading just before it, and is counted: $message",
    async (error) => {
      const rig = await learningFrom("reviews", many(60, withOtherRemark), {
        settings: { pullRequests: { newest: 50 } },
      });
      rig.activity.reviews.broken.set(1030, error);
      expect(await detect(rig.optionsFor())).toMatchObject({
        coverage: [
          "Reviews: 30 remarks from 30 pull requests. Left unread: 20 of the newest 50 pull requests; 10 other pull requests.",
        ],
        warnings: [expect.stringContaining(`only in part (${error.message})`)],
      });
    },
  );

  it.each([
    ["an outage", TIMED_OUT],
    ["a spent limit", ok({ errors: [{ type: "RATE_LIMITED", message: "API rate limit exceeded" }] })],
  ])("is said, and read by the next run, when further threads meet %s", async (_, reply) => {
    const rig = await learningFrom("reviews", [withThreads(40), withThreads(40)]);
    const stop = rig.github.intercept(
      "POST /graphql",
      (request, proceed) => (request.body.variables.number ? reply : proceed()),
      { times: Infinity },
    );
    expect(await detect(rig.optionsFor())).toMatchObject({
      coverage: [expect.stringContaining("Left unread: some threads or reviews of 2 pull requests.")],
      warnings: [expect.stringContaining("only in part")],
    });
    expect(
      queries(rig).filter(({ body }) => body.variables.number === 1001),
      "no more is asked",
    ).toEqual([]);
    stop();
    expect((await detect(rig.optionsFor())).coverage).toEqual(["Reviews: 80 remarks from 2 pull requests."]);
  });

  it("does not empty the dashboard when an outage begins after the first page", async () => {
    const doubts = many(3, () => ({ remarks: ["Why did the lock file change?"] }));
    const rig = await learningFrom("reviews", [...doubts, ...many(25, withOtherRemark)]);
    await rig.run();
    rig.github.intercept(
      "POST /graphql",
      (request, proceed) => (request.body.variables?.after ? TIMED_OUT : proceed()),
      {
        times: Infinity,
      },
    );
    rig.later(7);
    expect((await rig.run()).warnings).toContainEqual(expect.stringContaining("only in part"));
    expect(await rig.dashboard()).toContain("lock file");
  });
});

describe("the empty reviews that replies make", () => {
  it("do not hide a later summary", async () => {
    const late = { ...withReplies(150), reviews: [{ body: `Please ${CHANGESET.toLowerCase()}` }] };
    const rig = await learningFrom("reviews", [...many(2, withoutChangeset), late]);
    expect(await detect(rig.optionsFor())).toMatchObject({
      patterns: [{ frequency: 3 }],
      coverage: [expect.stringMatching(/Left unread: the first replies in 1 long thread\.$/)],
    });
  });

  it("are reported when there are more than the requests allow", async () => {
    const rig = await learningFrom(
      "reviews",
      many(40, () => withReplies(31)),
    );
    expect((await detect(rig.optionsFor())).coverage).toEqual([
      expect.stringContaining("Left unread: some threads or reviews of 4 pull requests"),
    ]);
  });
});
