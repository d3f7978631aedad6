import { describe, expect, it } from "vitest";
import { retryDelay } from "../../src/github/retry.js";
import { ok } from "../support/github/api.js";
import { refusal } from "../support/github/index.js";
import { proposed, startRig } from "./rig.js";

const NOW = 1_000_000_000;
const failure = (status: number, headers = {}, message = "") =>
  Object.assign(new Error(message), { status, response: { headers } });
const spent = (seconds: number) => ({ "x-ratelimit-remaining": "0", "x-ratelimit-reset": `${NOW / 1000 + seconds}` });
const delays = (error: Error, method = "GET", url = "/issues") =>
  [0, 1, 2, 3].map((attempt) => retryDelay(error, { method, url }, attempt, NOW));
const thrice = (ms?: number) => [ms, ms, ms, undefined];

describe("the wait before a retry", () => {
  it.each([
    ["doubles after a 5xx", failure(502), [1000, 2000, 4000, undefined]],
    ["is retry-after on a 503", failure(503, { "retry-after": "7" }), thrice(7000)],
    ["is retry-after on a 429", failure(429, { "retry-after": "7" }), thrice(7000)],
    ["is retry-after before the reset", failure(403, { "retry-after": "7", ...spent(30) }), thrice(7000)],
    ["lasts until the reset", failure(403, spent(30)), thrice(31_000)],
    ["is a minute if GitHub does not say", failure(403, {}, "secondary rate limit"), thrice(60_000)],
    ["is not cut short where GitHub asks for too long", failure(429, { "retry-after": "600" }), thrice()],
    ["is not for a missing permission", failure(403), thrice()],
    ["is not for a branch rule", failure(409, {}, "Repository rule violations found"), thrice()],
    ["is not for an invalid request", failure(422), thrice()],
  ])("%s", (_, error, expected) => expect(delays(error)).toEqual(expected));

  it.each(["/issues", "/issues/1/comments"])("never repeats POST %s blindly", (url) => {
    expect(delays(failure(500), "POST", url)).toEqual(thrice());
    expect(delays(failure(429, { "retry-after": "1" }), "POST", url)).toEqual(thrice(1000));
  });
});

describe("a run", () => {
  it("gives up on a request that is never answered, after four tries", async () => {
    const { github, run } = await startRig();
    github.intercept(/./, () => new Promise(() => {}), { times: Infinity });
    await expect(run(undefined, { timeoutMs: 200 })).rejects.toThrow(/GET \/repos\S+ failed/);
    expect(github.requests().length).toBeLessThanOrEqual(4);
  });

  it.each([
    ["a fresh PR that cannot be found yet", /labels$/, refusal(422, "Could not resolve to a node with the global id")],
    ["a short rate limit", "POST /pulls", { ...refusal(429, "Slow down"), headers: { "retry-after": "0" } }],
    ["a 502 on opening a PR", "POST /pulls", refusal(502, "Bad Gateway")],
  ])("gets past %s", async (_, route, reply) => {
    const { github, run } = await startRig();
    github.intercept(route, () => reply, { times: 2 });
    await run();
    expect(await github.pulls()).toMatchObject([{ labels: [{}, {}] }]);
  });

  it("opens a plain PR where drafts are not supported", async () => {
    const { github, run } = await startRig({ settings: { draft: true } });
    github.intercept("POST /pulls", () => refusal(422, "Draft pull requests are not supported in this repository."));
    await run();
    expect(await github.pulls()).toMatchObject([{ draft: false }]);
  });

  it("opens an issue where the repository has no pull requests, and names both settings if it has neither", async () => {
    const { github, run } = await startRig();
    const has = (has_issues: boolean) =>
      github.intercept("GET /", async (_, go) => ok({ ...(await go()).body, has_pull_requests: false, has_issues }));
    has(false);
    await expect(run()).rejects.toThrow(/Allow GitHub Actions.*turn on Issues/);
    has(true);
    await run();
    expect([(await github.issues()).length, await github.pulls()]).toEqual([1, []]);
  });

  it("knows its issue without the labels", async () => {
    const { github, run } = await proposed({ delivery: "issue" });
    await github.api.call("PUT", "/issues/1/labels", { labels: [] });
    await github.writer.comment(1, "/approve-amendment");
    expect((await run()).decided).toMatchObject([{ status: "approved", issueNumber: 1 }]);
  });

  it("writes commits that GitHub can sign and that skip no checks, and never forces the default branch", async () => {
    const { github, run } = await proposed();
    await run(await github.writer.comment(1, "/approve-amendment"));
    const bodies = (route: string) => github.writes().flatMap((each) => (each.route === route ? [each.body] : []));
    for (const { message, ...rest } of bodies("POST /git/commits")) {
      expect(Object.keys(rest).sort()).toEqual(["parents", "tree"]);
      expect(message).not.toMatch(/skip ci|linter/i);
    }
    expect(new Set(bodies("PATCH /git/refs/heads/main").map(({ force }) => force))).toEqual(new Set([false]));
    expect(github.requests().filter(({ path }) => /^\/(search|rate_limit)/.test(path))).toEqual([]);
  });
});
