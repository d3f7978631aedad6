import { describe, expect, it } from "vitest";
import { checkedRule } from "../../src/rules/model-rule.js";

const ADVICE = "Run `npm run lint` on src/api before pushing a branch with --force-with-lease.";
const episodes = [ADVICE, "Forgot to lint before pushing the branch in PR #12.", "Lint each branch first."].map(
  (text) => ({ text, times: 1 }),
);

function acceptedRule(wording, ...replaces) {
  const result = checkedRule(wording, { episodes, advice: [ADVICE], replaces, needed: 3, similarity: () => 0 });
  if ("fault" in result) throw new Error(result.fault);
  return result.rule;
}

describe("a model's rule", () => {
  it.each([
    ["Use a `Map` for lookups instead of calling `.find()`.", "Use a Map for lookups, not rows.find(byId)."],
    ["Seed each baseline that the run produces.", "Seed each baseline from generated output."],
    ["Comment out header/footer lines.", "Comment out the header lines, and the footer too."],
    ["Keep `docs`/`site` in step.", "Keep `docs` and `site` in step."],
    ["Retry uploads after 500s.", "Retry uploads after a 500."],
    [
      "When counting images, replace repeated `.filter()` passes with a single loop.",
      "Avoid repeated `.filter()` passes when counting images; use a single loop.",
    ],
  ])("may say %s in its own words", (rule, text) => {
    const grounds = { episodes: [{ text, times: 3 }], advice: [text], needed: 3, similarity: () => 0 };
    expect(checkedRule(rule, grounds)).toEqual({ rule });
  });

  it.each([
    "Before pushing a branch, run `npm run lint` on `src/api`.",
    "Run npm run lint before pushing, e.g. on src/api.",
    "Lint each branch before pushing it. Push with `--force-with-lease`.",
  ])("may be %s", (rule) => {
    expect(acceptedRule(rule)).toBe(rule);
  });

  it.each([
    ["Run `npm run lint:fix` before pushing a branch.", "lint:fix"],
    ["Lint the branch, then npm publish before pushing.", "publish"],
    ["Run ruff before pushing a branch.", "ruff"],
    ["Lint with eslint before pushing a branch.", "eslint"],
    ["Lint before pushing a branch with --force.", "--force"],
    ["Lint src/web before pushing a branch.", "src/web"],
    ["Lint `src` before pushing a branch.", "src"],
    ["Lint .env before pushing a branch.", ".env"],
    ["Lint a branch before pushing, as [the guide](https://example.com/lint) says.", "example.com"],
    ["Lint a branch 3 times before pushing.", '"3"'],
    ["Lint a branch before pushing, unlike PR #12.", "a PR"],
    ["I lint a branch before pushing.", "its writer"],
    ["Lint the branch. Push the branch. Lint it again.", "two short sentences"],
    ["Water the office plants weekly.", "not taught by 3"],
    ["Never run `npm run lint` before pushing a branch.", "opposite"],
    ["", "nothing to do"],
  ])("may not be %j", (rule, reason) => {
    expect(() => acceptedRule(rule)).toThrow(reason);
  });

  it("must keep what the rule that it rewords says", () => {
    const rule = "Lint each branch before pushing.";
    expect(() => acceptedRule(rule, "Run `make docs` on each branch.")).toThrow('drops "make docs"');
    expect(() => acceptedRule(rule, "Name a branch after its ticket and owner.")).toThrow("loses");
  });
});
