import { expect, it } from "vitest";
import { runAct } from "../support/act.js";
import { SCHEDULE, startGitHub } from "../support/github/index.js";
import { STATE_FILE } from "../support/lint-log.js";
import {
  CHANGESET,
  failedLint,
  LINT_RULE,
  many,
  mixed,
  NO_LOG,
  passedAtOnce,
  withOtherRemark,
  withoutChangeset,
} from "../support/pulls.js";
import { PLAYBOOK } from "../support/team.js";

it.each([
  { from: "review comments", hit: withoutChangeset, miss: withOtherRemark, rule: CHANGESET },
  { from: "failed runs", hit: failedLint, miss: passedAtOnce, rule: LINT_RULE },
])("a repository with no log goes from $from to a merged rule and a verdict", async ({ hit, miss, rule }) => {
  const github = await startGitHub({ files: { ...NO_LOG, "AGENTS.md": PLAYBOOK } });
  async function run(event = SCHEDULE) {
    const { code, stdout, stderr, outputs } = await runAct(github, event, {
      inputs: { "learn-from": "logs, reviews, ci" },
    });
    expect(code, stdout + stderr).toBe(0);
    return outputs;
  }

  github.activity.open(mixed(30, 3, hit, miss));
  expect(await run()).toMatchObject({ proposed: "1" });
  expect(await run(await github.writer.merge(1))).toMatchObject({ approved: "1" });
  expect(await github.read("AGENTS.md")).toContain(rule);

  github.activity.open(many(30, miss), Date.now() + 60_000);
  expect(await run()).toMatchObject({ proposed: "0" });
  expect((await github.readJson(STATE_FILE)).history).toMatchObject([
    {
      effect: {
        verdict: "working",
        before: { recurrences: 10, reflections: 30 },
        after: { recurrences: 0, reflections: 30 },
      },
    },
  ]);
  expect((await github.dashboards())[0].body).toContain("`working`");
});
