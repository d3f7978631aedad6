import { expect, it } from "vitest";
import { runAct } from "../support/act.js";
import { CHECKED, NO_SLEEP, pullCheckout } from "../support/checks.js";
import { runCli } from "../support/cli.js";
import { startGitHub } from "../support/github/index.js";
import { createRepo } from "../support/repo.js";

it("the workflow that init writes annotates a fork's pull request, with no request", async () => {
  const [github, repo] = [await startGitHub(), createRepo()];
  await runCli(["-C", repo.dir, "init"]);
  const workflow = repo.read(".github/workflows/playbook-check.yml");
  const { workspace, event } = pullCheckout(CHECKED, { "test/a.ts": "sleep(2)\n" });
  const { code, stdout, stderr } = await runAct(github, event, { workspace, workflow });
  expect(code, stdout + stderr).toBe(0);
  expect(stdout).toContain(`::warning title=no-sleep,file=test/a.ts,line=1::${NO_SLEEP}`);
  expect(stdout).toContain("1 violation in the changes since");
  expect(github.requests()).toEqual([]);
});
