import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSchema, execute, parse, validate } from "graphql";
import { expect, it } from "vitest";
import { learningFrom } from "../sources/support.js";
import { STATE_FILE } from "../support/lint-log.js";
import { PROJECT_ROOT } from "../support/process.js";
import { published } from "../support/published.js";
import { failedLint, many, withoutChangeset } from "../support/pulls.js";

// GitHub's schema breaks some of the rules for schemas, which is no concern of a query's.
const schema = buildSchema(readFileSync(published("graphql"), "utf8"), { assumeValid: true });

const queryProblems = (query: string) => validate(schema, parse(query)).map(({ message }) => message);

/** Runs a query with a reply as its data, so that each value and variable meets its type. */
async function replyProblems({ query, variables }, data): Promise<string[]> {
  const { errors = [] } = await execute({
    schema,
    document: parse(query),
    variableValues: variables,
    rootValue: data,
    fieldResolver: (source, _args, _context, { path }) => source[path.key],
    typeResolver: (value, _context, _info, { name }) =>
      value.__typename ?? (name === "IssueOrPullRequest" ? "Issue" : "User"),
  });
  return errors.map(({ message }) => message);
}

function operationsInSource(): number {
  const folder = join(PROJECT_ROOT, "src/github");
  const source = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  return source.join("").match(/["`]\s*(?:query|mutation) ?\w* ?[({]/g)?.length ?? 0;
}

it("our queries and the test GitHub's replies agree with GitHub's GraphQL schema", async () => {
  const long = {
    remarks: many(31, (at) => `Why does a${at}x call b${at}y?`),
    reviews: many(31, () => ({ body: "Please split this." })),
  };
  const specs = [...many(3, withoutChangeset), ...many(3, failedLint), long];
  const { github, activity, run } = await learningFrom("reviews,ci", specs, {
    delivery: "pr",
    settings: { draft: true },
  });
  await run();
  await run(await github.writer.comment(1, "/approve-amendment"));
  activity.reviews.isOld = true;
  await run();
  const byIssue = await learningFrom("reviews", many(3, withoutChangeset));
  await byIssue.run();
  await byIssue.github.writer.editBody(1, (body) => body.replace(/^(\+.*)Add a/m, "$1Write a"));
  await byIssue.run(await byIssue.github.writer.comment(1, "/approve-amendment"));

  // Whether a copy of a marker is its own, a run learns by asking who it is.
  await byIssue.github.otherBot.openIssue("A copy", (await byIssue.github.issue(1)).body.replace("-001", "-002"));
  await byIssue.github.writer.push({ [STATE_FILE]: null });
  await byIssue.run();

  const requests = [...github.requests(), ...byIssue.github.requests()].filter(({ path }) => path === "/graphql");
  const queries = [...new Set(requests.map(({ body }) => body.query))];
  const operations = new Set(queries.map((query) => query.split("{", 1).join()));
  expect([...operations], "every operation in the source is sent").toHaveLength(operationsInSource());
  expect(queries.flatMap(queryProblems)).toEqual([]);
  for (const { body, reply } of requests as any[])
    if (reply.data) expect(await replyProblems(body, reply.data)).toEqual([]);
});

it("the check can fail", async () => {
  expect(queryProblems("{ viewer { nickname } }")).toHaveLength(1);
  const query = "{ viewer { login } }";
  expect(await replyProblems({ query, variables: {} }, { viewer: { login: null } })).toHaveLength(1);
});
