import { describe, expect, it } from "vitest";
import { passagesOf } from "../../src/evidence/passages.js";
import { opposes } from "../../src/rules/polarity.js";
import { wordRule } from "../../src/rules/wording.js";
import { reflection } from "../support/builders.js";

const ruleFrom = (texts, kind = "lesson") =>
  wordRule(texts.flatMap((text, at) => passagesOf(reflection(at, text, { kind })))).rule;

describe("a rule", () => {
  it.each([
    ["L12 — Pin the base image (C40) in PR #7.", "Pin the base image."],
    ["I should have checked the schema earlier.", "Check the schema earlier."],
    ["Forgot to run `npm run codegen`, and the types went stale.", "Run `npm run codegen`."],
    ["Next time, we must not edit generated files.", "Do not edit generated files."],
    ["Migrations should be reviewed before the release.", "Review migrations before the release."],
    ["A spec should name its owner.", "Make sure a spec names its owner."],
    ["Tests that spawn a shell need a timeout.", "Make sure tests that spawn a shell have a timeout."],
    ["Caching the token saves a request.", "Cache the token; it saves a request."],
    ["Using `innerHTML` causes injection bugs.", "Avoid using `innerHTML`; it causes injection bugs."],
    ["Test files live beside their source.", "Remember: test files live beside their source."],
    ["Check whether the list is empty. If so, return early.", "Check whether the list is empty. If so, return early."],
    ["Water the ferns on Mondays", "Water the ferns on Mondays."],
    ["金額は整数で保存する。", "金額は整数で保存する。"],
  ])("from %j is %j", (text, rule) => {
    expect(ruleFrom([text])).toBe(rule);
  });

  it.each([
    ["Merged the PR while checks were red.", "Do not merge the PR while checks are red."],
    ["Left debug logging in the handler, so the logs filled up.", "Do not leave debug logging in the handler."],
    ["Force-pushed to main by mistake.", "Do not force-push to main."],
    ["Set the cache TTL too high.", "Do not set the cache TTL too high."],
    ["Set the cache TTL explicitly.", "Set the cache TTL explicitly."],
    ["Run the tests earlier.", "Run the tests earlier."],
  ])("from the thing to improve %j is %j", (text, rule) => {
    expect(ruleFrom([text], "improve")).toBe(rule);
  });

  it("is the statement that says most of what the group shares", () => {
    const texts = [
      "The build broke on stale types in the cart.",
      "Regenerate the types after a schema change.",
      "Check the colours.",
      "Stale types after the schema change again.",
    ];
    expect(ruleFrom(texts)).toBe(texts[1]);
  });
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
