import { describe, expect, it } from "vitest";
import { acceptedRule } from "../../src/amendments/model-rule.js";
import { candidate } from "../support/builders.js";

const DRAFT = "Run `npm run lint` on src/api before pushing a branch with --force-with-lease.";
const evidence = [{ text: DRAFT }, { text: "Forgot to lint before pushing the branch in PR #12." }];
const lint = candidate("lint", { rule: DRAFT, pattern: { text: DRAFT, evidence } });

describe("a model's rule", () => {
  it.each([
    "Before pushing a branch, run `npm run lint` on `src/api`.",
    "Run npm run lint before pushing, e.g. on src/api.",
    "Lint each branch before pushing it. Push with `--force-with-lease`.",
  ])("may be %s", (rule) => {
    expect(acceptedRule(rule, lint)).toBe(rule);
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
    ["Water the office plants weekly.", "another subject"],
    ["Skip lint before pushing a branch.", /opposite|skips/],
    ["", "nothing to do"],
  ])("may not be %j", (rule, reason) => {
    expect(() => acceptedRule(rule, lint)).toThrow(reason);
  });

  it("must keep what the rule that it rewords says", () => {
    const rule = "Lint each branch before pushing.";
    expect(() => acceptedRule(rule, lint, "Run `make docs` on each branch.")).toThrow('drops "make docs"');
    expect(() => acceptedRule(rule, lint, "Name a branch after its ticket and owner.")).toThrow("loses");
  });
});
