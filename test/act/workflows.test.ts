import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { runCli } from "../support/cli.js";
import { PROJECT_ROOT, run } from "../support/process.js";
import { createRepo } from "../support/repo.js";

it.each([["actionlint"], ["zizmor", "--offline", "--no-config", "."]])(
  "%s passes the workflow that init writes, and the example",
  async (program, ...args) => {
    const repo = createRepo();
    await runCli(["-C", repo.dir, "init"]);
    repo.write({ ".github/workflows/retry.yml": readFileSync(`${PROJECT_ROOT}/examples/retry.yml`) });
    const { code, stdout, stderr } = await run(program, args, { cwd: repo.dir });
    expect([code, repo.exists(".github/workflows/playbook-refine.yml")], stdout + stderr).toEqual([0, true]);
  },
);

it.each([
  // actionlint 1.7.12 does not know the permission.
  ["actionlint", "-ignore", 'unknown permission scope "copilot-requests"'],
  ["zizmor", "--offline", "--no-config", "."],
])("%s passes the workflow that init --copilot writes", async (program, ...args) => {
  const repo = createRepo();
  await runCli(["-C", repo.dir, "init", "--copilot"]);
  const { code, stdout, stderr } = await run(program, args, { cwd: repo.dir });
  expect(code, stdout + stderr).toBe(0);
});
