import type { PullSpec } from "./github/activity.js";
import { CI_WORKFLOW } from "./github/runs.js";
import { LOG_FILE } from "./lint-log.js";

export const CHANGESET = "Add a changeset for every change to the public API.";
const ASKING = [
  CHANGESET,
  "Could you add a changeset for every change to the public API?",
  "The public API changes, so this needs a changeset.",
];

/** A pull request on which a reviewer asked for a changeset, in one of three ways. */
export const withoutChangeset = (at = 0): PullSpec => ({ remarks: [ASKING[at % ASKING.length]] });

/** One with a remark that is like no other. */
export const withOtherRemark = (at: number): PullSpec => ({ remarks: [`Why does a${at}x call b${at}y on c${at}z?`] });

export const many = <T>(count: number, make: (at: number) => T): T[] =>
  Array.from({ length: count }, (_, at) => make(at));

/** Of `count` pull requests, each `every`th is a `hit`. */
export const mixed = (count: number, every: number, hit: (at: number) => PullSpec, miss: (at: number) => PullSpec) =>
  many(count, (at) => (at % every === every - 1 ? hit((at + 1) / every) : miss(at)));

export const LINT_RULE = "Run `npm run lint` before you push.";
export const failedLint = (): PullSpec => ({ runs: [{ failed: "Lint" }, {}] });
export const passedAtOnce = (): PullSpec => ({ runs: [{}] });

/** A repository with no log, and a workflow with two checks. */
export const NO_LOG = {
  [LOG_FILE]: null,
  [CI_WORKFLOW]: `on: [push, pull_request]
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - name: Lint
        run: npm run lint
      - run: npm test
`,
};
