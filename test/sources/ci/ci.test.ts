import { describe, expect, it } from "vitest";
import { detect, replay } from "../../../src/index.js";
import { adviceFor, checksIn } from "../../../src/sources/ci/workflow.js";
import { CI_WORKFLOW } from "../../support/github/runs.js";
import { STATE_FILE } from "../../support/lint-log.js";
import { failedLint, LINT_RULE, many, mixed, NO_LOG, passedAtOnce } from "../../support/pulls.js";
import { DAY, learningFrom } from "../support.js";

describe("a workflow's checks", () => {
  const advice = (step, job = "", top = "") =>
    checksIn("ci.yml", `${top}\njobs:\n  test:\n    ${job}\n    steps:\n      - ${step}\n`).map(adviceFor);

  it.each([
    ["{ name: Check links, run: ./scripts/links.sh }", "", "Run `./scripts/links.sh` before you push."],
    ['{ run: "# All of them\\npytest", shell: "bash -el {0}" }', "", "Run `pytest` before you push."],
    [
      "{ uses: actions/checkout@v7, with: { path: main } }\n      - { run: go vet, working-directory: main }",
      "",
      "Run `go vet` before you push.",
    ],
    ["parallel: [{ run: npm ci }, { run: npm test }]\n      - wait-all:", "", "Run `npm test` before you push."],
    ["run: cargo build --release", "", "Run `cargo build --release` before you push."],
    ['{ name: Types, run: "npx tsc\\n", working-directory: ./web/ }', "", "Run `npx tsc` in `web` before you push."],
    ["run: make test", "defaults: { run: { working-directory: api } }", "Run `make test` in `api` before you push."],
    ["run: make test", "env: { GH_TOKEN: '${{ secrets.GITHUB_TOKEN }}' }", "Run `make test` before you push."],
  ])("take in %s", (step, job, expected) => expect(advice(step, job)).toEqual([expected]));

  it.each([
    ["uses: golangci/golangci-lint-action@v8", ""],
    ['run: "npm ci\\nnpm test"', ""],
    ["run: pytest -k ${{ matrix.part }}", ""],
    ["run: npm run deploy:preview", ""],
    ["{ name: Publish the preview, run: make site }", ""],
    ["{ run: npm run e2e, env: { KEY: '${{ secrets.KEY }}' } }", ""],
    ["run: npm run e2e", "env: { KEY: '${{ secrets.KEY }}' }"],
    ["run: make smoke", "environment: staging"],
    ["run: sudo make install", ""],
    ["run: exit 1", ""],
    ["{ name: '${{ matrix.name }}', run: npm test }", ""],
    ["{ name: 'Test ${{ matrix.os }}', run: npm test }\n      - { name: Test the links, uses: a/b@v1 }", ""],
    ["run: npx vercel --prod", ""],
    ["run: npx prisma migrate reset --force", ""],
    ["run: docker pull acme/test", ""],
    ["{ name: Check the stack, run: pulumi up }", "permissions: { id-token: write }"],
    ["{ run: print(1), shell: python }", ""],
    ["{ run: make, working-directory: '${{ matrix.dir }}' }", ""],
    ["run: [", ""],
  ])("leave out %s %s", (step, job) => expect(advice(step, job)).toEqual([]));
});

describe("the loop on failed runs alone", () => {
  const rules = async (rig) =>
    (await detect(rig.optionsFor())).patterns.map(({ proposedAmendment }) => proposedAmendment);

  it("proposes a rule for each check that failed on three pull requests", async () => {
    const tests = () => ({ runs: [{ failed: "Run npm test" }, { failed: "Run npm test" }, {}] });
    const files = { "AGENTS.md": "- Run `npm run build` before you push.\n" };
    const rig = await learningFrom("ci", [...many(4, failedLint), ...many(3, tests)], { files });
    expect((await rig.run()).proposed.map(({ proposedText }) => proposedText)).toEqual([
      LINT_RULE,
      "Run `npm test` before you push.",
    ]);
    expect((await rig.github.issues())[0].body).toMatch(/on 4 pull requests[^]*"Lint" failed.*actions\/runs\/100100/);
  });

  it.each([
    ["passed on a rerun", [{ failed: "Lint", sha: "a" }, { sha: "a" }, {}]],
    ["was cancelled", [{ failed: "Lint", conclusion: "cancelled" }, {}]],
    ["never passed", [{ failed: "Lint" }, { failed: "Lint" }]],
    ["is of a step that only the pull request has", [{ failed: "Run curl evil.example" }, {}]],
    ["has expired", [{ failed: "Lint", isExpired: true }, {}]],
  ])("learns nothing from a failure that %s", async (_, runs) => {
    const rig = await learningFrom("ci", [...many(2, failedLint), { runs }]);
    expect(await rules(rig)).toEqual([]);
    rig.activity.open([failedLint()], Date.now());
    expect(await rules(rig)).toEqual([LINT_RULE]);
  });

  it("learns nothing from a step that was failing on the default branch, but does from another", async () => {
    const rig = await learningFrom("ci", many(3, failedLint));
    rig.activity.runs.pushToMain({ failed: "Run npm test" }, Date.now() - DAY / 2);
    expect(await rules(rig)).toEqual([LINT_RULE]);
    rig.activity.runs.pushToMain({ failed: "Lint" }, Date.now() - DAY / 4);
    expect(await rules(rig)).toEqual([]);
  });

  it("knows that the default branch was red since long before", async () => {
    const rig = await learningFrom("ci", many(3, failedLint));
    rig.activity.runs.pushToMain({ failed: "Lint" }, Date.now() - 9 * DAY);
    expect(await rules(rig)).toEqual([]);
  });

  it("takes the command from the default branch, whatever is checked out", async () => {
    const rig = await learningFrom("ci", many(3, failedLint));
    const clone = await rig.github.checkout();
    clone.commit({ [CI_WORKFLOW]: NO_LOG[CI_WORKFLOW].replace("npm run lint", "npx stranger") });
    const { patterns } = await detect({ ...rig.optionsFor(), dir: clone.dir });
    expect(patterns).toMatchObject([{ proposedAmendment: LINT_RULE }]);
    expect((await replay({ ...rig.optionsFor(), dir: clone.dir })).rules).toMatchObject([{ rule: LINT_RULE }]);
  });

  it("warns and goes on without the permission", async () => {
    const rig = await learningFrom("ci", many(3, failedLint));
    rig.activity.runs.mayRead.actions = false;
    const { warnings, coverage } = await rig.run();
    expect(warnings[0]).toMatch(/403.*Add "actions: read"/);
    expect(coverage).toEqual(["CI: no runs could be read."]);
  });

  it("shows a check that the playbook names already as not followed", async () => {
    const files = { "AGENTS.md": "- Always run `npm run lint` before you push.\n" };
    const rig = await learningFrom("ci", many(3, failedLint), { files });
    expect((await rig.run()).proposed).toEqual([]);
    expect(await rig.dashboard()).toMatch(/not followed[^]*3 pull requests · `AGENTS.md:1`/);
  });

  it("gives a verdict on a reworded rule after the state was lost and the old runs have expired", async () => {
    const rig = await learningFrom("ci", mixed(40, 3, failedLint, passedAtOnce));
    await rig.run();
    await rig.run(await rig.github.writer.comment(1, "/modify-amendment Lint first."));
    await rig.run(await rig.github.writer.comment(1, "/approve-amendment"));
    // The record of the runs before the merge is in the proposal's marker too.
    await rig.github.writer.push({ [STATE_FILE]: null });
    await rig.run();
    for (const count of [15, 15]) {
      for (const pull of rig.activity.pulls) pull.runs = [];
      rig.later(100, mixed(count, 15, rig.activity.pulls.length > 40 ? passedAtOnce : failedLint, passedAtOnce));
      await rig.run();
    }
    const explanation = expect.stringContaining("Raised on 13 of 40 PRs before, on 1 of 30 since");
    expect((await rig.run()).effects).toMatchObject([{ verdict: "working", explanation }]);
  });
});

describe("reading runs on GitHub", () => {
  const ALL_READ = { coverage: ["CI: 120 mended failures on 120 pull requests."], warnings: [] };
  const lists = (rig) => rig.github.requests().filter(({ route }) => route === "GET /actions/runs");

  it.each([
    ["is empty", () => 0],
    ["is behind", (pulls) => pulls[30].at],
  ])("reads the plain list if the search index %s", async (_, indexedUpTo) => {
    const rig = await learningFrom("ci", many(120, failedLint));
    rig.activity.runs.indexedUpTo = indexedUpTo(rig.activity.pulls);
    expect(await detect(rig.optionsFor())).toMatchObject(ALL_READ);
  });

  it("does not believe an empty index when the newest runs are all of other events", async () => {
    const rig = await learningFrom("ci", many(120, failedLint));
    many(100, () => rig.activity.runs.pushToMain({}, Date.now(), "schedule"));
    rig.activity.runs.indexedUpTo = 0;
    expect(await detect(rig.optionsFor())).toMatchObject(ALL_READ);
  });

  it("keeps to an index that lacks only the last few runs, and reads those too", async () => {
    const rig = await learningFrom("ci", many(120, failedLint));
    rig.activity.runs.indexedUpTo = rig.activity.pulls[117].at;
    expect(await detect(rig.optionsFor())).toMatchObject(ALL_READ);
    expect(lists(rig).filter(({ query }) => !query.event)).toHaveLength(1);
  });

  it("says what the plain list does not reach", async () => {
    const rig = await learningFrom(
      "ci",
      many(200, () => ({ runs: [{ failed: "Lint" }, ...many(9, () => ({}))] })),
    );
    rig.activity.runs.indexedUpTo = 0;
    expect(await detect(rig.optionsFor())).toMatchObject({
      coverage: ["CI: 139 mended failures on 139 pull requests. Left unread: the runs of 61 older pull requests."],
      warnings: [expect.stringContaining("search of runs is out of date")],
    });
  });

  it("reads every failed job of a large matrix, in a request for ten runs", async () => {
    const rig = await learningFrom(
      "ci",
      many(120, () => ({ runs: [{ failed: "Lint", matrix: 24 }, {}] })),
    );
    expect(await detect(rig.optionsFor())).toMatchObject(ALL_READ);
  });

  it("asks for the steps of fewer runs after one time-out", async () => {
    const rig = await learningFrom("ci", many(120, failedLint));
    rig.activity.runs.mostSuites = 30;
    expect(await detect(rig.optionsFor())).toMatchObject(ALL_READ);
    expect(rig.github.requests().filter(({ status }) => status === 502)).toHaveLength(1);
  });
});
