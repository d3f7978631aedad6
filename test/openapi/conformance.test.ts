import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { proposed, startRig } from "../faults/rig.js";
import { begin, STORIES } from "../faults/stories.js";
import { recurring } from "../support/builders.js";
import { REPO_PATH } from "../support/github/api.js";
import type { LoggedRequest } from "../support/github/proxy.js";
import { LOG_FILE } from "../support/lint-log.js";
import { learningFrom } from "../sources/support.js";
import { PROJECT_ROOT } from "../support/process.js";
import { many, passedAtOnce } from "../support/pulls.js";
import { PLAYBOOK } from "../support/team.js";
import { operationId, replyProblems, requestProblems } from "./schema.js";

/** Runs that make the calls which the stories do not. */
async function sideRoads(): Promise<LoggedRequest[]> {
  const log = recurring([
    ["dev", "lint"],
    ["qa", "cents"],
    ["ops", "sleep"],
  ]);
  const files = { [LOG_FILE]: log, "AGENTS.md": Buffer.from(`\ufeff${PLAYBOOK}`, "utf16le") };
  const { github, run } = await proposed({ files });
  for (const number of [1, 2, 3]) await github.writer.comment(number, "Hmm.");
  await run(await github.writer.comment(1, "/modify-amendment Lint every branch."));
  await github.bot.comment(1, (await github.comments(1)).at(-1).body);
  await run(await github.writer.comment(2, "/reject-amendment No"));
  await github.writer.review(3);
  await run(await github.otherBot.merge(3));

  const other = await proposed({ delivery: "issue" });
  await other.github.stranger.comment(1, "/approve-amendment");
  await other.run(await other.github.writer.close(1));

  const edited = await proposed();
  const branch = (await edited.github.pull(1)).head.ref;
  const reworded = (await edited.github.read("AGENTS.md", branch))!.replace("Run the", "Start the");
  await edited.github.writer.push({ "AGENTS.md": reworded }, { branch });
  await edited.run(await edited.github.writer.comment(1, "/approve-amendment"));

  const twice = await startRig();
  twice.github.intercept("POST /pulls", async (_, proceed) => (await proceed()) && "drop");
  await twice.run();

  // More runs than one page holds are searched for.
  const busy = await learningFrom("ci", many(101, passedAtOnce));
  await busy.run();
  return [github, other.github, edited.github, twice.github, busy.github].flatMap((each) =>
    each.requests().filter(({ status }) => status),
  );
}

/** The REST calls in the product's source, as "git/getref". */
function callsInSource(): string[] {
  const source = join(PROJECT_ROOT, "src");
  const files = readdirSync(source, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".ts"));
  const calls = files.flatMap((name) => [
    ...readFileSync(join(source, name), "utf8").matchAll(/\.rest\.(\w+)\.(\w+)/g),
  ]);
  return calls.map(([, scope, name]) => `${scope}/${name}`.toLowerCase());
}

/** Of runs and of other people's pull requests, the test GitHub gives only the fields that we read. */
function replyProblemsOf(request: LoggedRequest): string[] {
  const isAbridged = request.route.includes("/actions/") || (request.route === "GET /pulls" && !request.query.head);
  return replyProblems(request).filter((problem) => !(isAbridged && problem.includes("must have required property")));
}

const distinct = (items: string[]) => [...new Set(items)].sort();

it("our requests and the test GitHub's replies agree with GitHub's schema", { timeout: 900_000 }, async () => {
  const all = await sideRoads();
  for (const story of STORIES) {
    const { rig, event } = await begin(story);
    await rig.run(event);
    all.push(...rig.github.requests());
  }
  const requests = all.filter(({ path }) => path !== "/graphql");
  const operations = distinct(requests.map((request) => `${operationId(request)}`.replaceAll("-", "")));
  process.stdout.write(`Checked ${requests.length} requests and replies, of ${operations.length} operations.\n`);

  expect.soft(operations, "every call in the source is made").toEqual(distinct(callsInSource()));
  expect.soft(distinct(requests.flatMap(requestProblems))).toEqual([]);
  expect.soft(distinct(requests.flatMap(replyProblemsOf))).toEqual([]);
});

it("the check can fail", () => {
  const request = (method: string, path: string, more = {}) =>
    ({ method, path: REPO_PATH + path, route: `${method} ${path}`, query: {}, user: "", ...more }) as LoggedRequest;
  for (const wrong of [
    request("GET", "/nothing"),
    request("GET", "/issues", { query: { state: "any" } }),
    request("GET", "/issues", { query: { author: "sam" } }),
    request("POST", "/issues", { body: { body: "No title" } }),
    request("POST", "/issues", { body: { title: "A", label: "b" } }),
    request("PUT", "/pulls/1/merge", { body: { merge_method: "fast" } }),
  ])
    expect(requestProblems(wrong), JSON.stringify(wrong)).not.toEqual([]);
  expect(replyProblems(request("GET", "/git/ref/heads/a/b", { status: 200, reply: { ref: 1 } }))).toContain(
    "git/get-ref: /ref must be string",
  );
});
