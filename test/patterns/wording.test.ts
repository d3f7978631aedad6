import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { detectPatterns } from "../../src/patterns/detect.js";
import { lexicalEngine } from "../../src/patterns/lexical.js";
import { passagesOf } from "../../src/evidence/passages.js";
import { WEIGHTS } from "../../src/patterns/weights.js";
import { alternativesIn, rankQuotes } from "../../src/rules/choice.js";
import { opposes } from "../../src/rules/polarity.js";
import { quotesOf } from "../../src/rules/quotes.js";
import { EMPTY_STATE } from "../../src/state/file.js";
import { reflection } from "../support/builders.js";

const rank = (texts, more = {}) =>
  rankQuotes(
    texts.flatMap((text, at) => passagesOf(reflection(at, text, more))),
    WEIGHTS.quote,
  );
const ruleFrom = (texts, more = {}) => rank(texts, more).find(({ quote }) => quote.fit)?.quote.text;

describe.each(["lesson", "improve"])("a rule from a statement of the kind %s", (kind) => {
  it.each([
    "Always run the linter before pushing.",
    "Migrations should be reviewed before the release.",
    "Tests that spawn a shell need a timeout.",
    "Check whether the list is empty. If so, return early.",
    "Never reset the staging database. Restore a snapshot into a scratch schema instead.",
    "Do not parse dates by hand. Call the shared helper.",
    "Before you push regenerate the types.",
    "The cache is shared — clear it between test files.",
    "Error pages: never show a stack trace.",
    "Redirect to /home/dashboard after login.",
    "Water the ferns on Mondays.",
    "金額は必ず整数で保存する。",
  ])("is %j, as written", (text) => {
    expect(ruleFrom([text], { kind })).toBe(text);
  });

  it.each([
    ["pin the base image", "Pin the base image."],
    ["Gotcha: pin the base image", "Gotcha: pin the base image."],
    ["The registry moves its tags. Pin the base image.", "The registry moves its tags. Pin the base image."],
    ["**Never** pass **kwargs to the logger", "**Never** pass **kwargs to the logger."],
  ])("from %j is %j", (text, rule) => {
    expect(ruleFrom([text], { kind })).toBe(rule);
  });

  it.each([
    "Type check passes and all 212 unit tests are green.",
    "Test files live beside their source.",
    "Export uses the same filter as the search page.",
    "The overlay does not need to be in the shared context.",
    "Merged the PR while checks were red.",
    "Added the missing index after the query timed out.",
    "Did not mock the database in integration tests.",
    "Next step: move the parser into its own package.",
    "Keep the flag off for now.",
    "Do not merge before PR #12 lands.",
    "Rerun the checks that fail on this story’s changes.",
    "Use a map instead.",
    "Call the helper (the one in the shared folder.",
    "Run the following:",
    "Log in with the token [redacted] before deploying.",
    "Be more careful next time.",
    "L12 — Pin the base image (C40), as in PR #7.",
    "The deploy broke twice. Pin the base image.",
    "I should have checked the schema earlier.",
    "Should not have edited generated files.",
    "Forgot to run `npm run codegen`, and the types went stale.",
  ])("is not made from %j", (text) => {
    expect(ruleFrom([text], { kind })).toBeUndefined();
  });
});

it("takes no deed that reads like an order for one, and no setting of an orchestrator for a rule", () => {
  expect(ruleFrom(["Set the cache lifetime too high."], { kind: "improve" })).toBeUndefined();
  expect(ruleFrom(["Increase the timeout for the critic."], { task: {} })).toBeUndefined();
});

it("chooses what the group shares, and offers other wordings", () => {
  const texts = [
    "Regenerate `cart.gen.ts` and `tax.gen.ts` in the shop.",
    "When the schema changes, regenerate the types before building.",
    "Check the colours.",
    "Stale types after the schema change again.",
    "Regenerate the types after each schema change.",
  ];
  expect([ruleFrom(texts), alternativesIn(rank(texts))]).toEqual([texts[1], [texts[4]]]);
});

it.each([
  ["When the queue is full, wait 30 seconds.", "When the queue is full, wait 90 seconds."],
  ["When you test the API, mock the database.", "Never mock the database in API tests."],
])("gives way from %j to the later %j", (old, later) => {
  expect(ruleFrom([old, old, later])).toBe(later);
});

it("proposes three tight sightings of a good passage, and watches a fact however often it is seen", async () => {
  const log = [
    ...Array(9).fill("The overlay is self-contained."),
    ...Array(3).fill("Close the pool in test teardown."),
  ];
  const reflections = log.map((text, at) => reflection(at + 1, text));
  const [lesson, fact] = await detectPatterns({ reflections, engine: lexicalEngine, state: EMPTY_STATE });
  expect([lesson.confidence > 0.7, lesson.flags, fact.flags, fact.proposedAmendment]).toMatchObject([
    true,
    [],
    [{ type: "needs-wording" }],
    log[0],
  ]);
});

it("quotes all of a statement, in its own characters", () => {
  const one = (...choices) => fc.constantFrom(...choices);
  const clause = fc
    .tuple(
      one(
        "",
        "always ",
        "never ",
        "do not ",
        "don't ",
        "we must ",
        "we must not ",
        "forgot to ",
        "did not ",
        "no need to ",
        "when CI is not green, ",
      ),
      one("run", "skip", "mock", "set", "avoid", "cached", "tests need"),
      one(
        " the linter",
        " `npm test`",
        " no fixtures",
        " the database (not the cache)",
        " the pool (see PR #4)",
        " it (never in PR #4)",
      ),
      one(
        "",
        " before pushing",
        " unless it is not installed",
        " without a backup",
        ", not the tests",
        " instead of the build",
        " in cycle 12",
      ),
    )
    .map((parts) => parts.join(""));
  const sentence = fc
    .tuple(
      one("", "Lesson: ", "Wrong: ", "Next time, "),
      clause,
      fc.option(fc.tuple(one("; ", " — ", ", but "), clause)),
    )
    .map(([label, first, second]) =>
      `${label}${first}${second?.join("") ?? ""}.`.replace(/^./, (letter) => letter.toUpperCase()),
    );
  let fit = 0;
  fc.assert(
    fc.property(
      fc.array(sentence, { minLength: 1, maxLength: 3 }),
      one("lesson", "improve", "worked"),
      (sentences, kind) => {
        for (const quote of passagesOf(reflection(1, sentences.join(" "), { kind }))
          .flatMap(quotesOf)
          .filter((each) => each.fit)) {
          fit++;
          expect(quote.text).toBe(sentences.join(" "));
        }
      },
    ),
    { seed: 11, numRuns: 5000 },
  );
  expect(fit).toBeGreaterThan(500);
});

it.each([
  [true, "Squash commits when merging.", "Never squash commits."],
  [true, "Use npm to install dependencies.", "Use pnpm instead of npm."],
  [true, "Lint before committing.", "Lint after committing."],
  [false, "Never use npm.", "Use pnpm instead of npm."],
  [false, "Never skip the tests.", "Always run the tests."],
  [false, "Never push without running the tests.", "Run the tests before pushing."],
  [false, "Never push before running the tests.", "Run the tests before pushing."],
  [false, "Avoid map in hot loops.", "Replace map in hot loops with a for loop."],
])("opposite advice is %s for %j and %j", (expected, a, b) => {
  expect([opposes(a, b), opposes(b, a)]).toEqual([expected, expected]);
});
