import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { init } from "../../src/index.js";
import { runCli } from "../support/cli.js";
import { createRepo } from "../support/repo.js";

const WORKFLOW = ".github/workflows/playbook-refine.yml";

describe("init and Copilot", () => {
  it("writes the permission, a pinned install and the input, once", async () => {
    const repo = createRepo();
    expect((await runCli(["init", "--copilot"], { cwd: repo.dir })).stdout).toContain("billed");
    const written = repo.read(WORKFLOW);
    const { permissions, steps } = parse(written).jobs.retro;
    const ours = steps.findIndex(({ id }) => id === "refine");
    expect(permissions["copilot-requests"]).toBe("write");
    expect(steps[ours - 1].run).toMatch(/^npm install .*@github\/copilot@\d+\.\d+\.\d+$/);
    expect(steps[ours].with).toEqual({ "learn-from": "logs, commits, reviews, ci", copilot: true });

    for (const copilot of [true, false])
      expect(await init({ dir: repo.dir, copilot })).toMatchObject({ workflow: { status: "exists" }, copilot: "on" });
    expect(repo.read(WORKFLOW)).toBe(written);
  });

  it("offers it, and adds it later to a workflow that nobody has changed", async () => {
    const repo = createRepo();
    expect((await runCli(["init"], { cwd: repo.dir })).stdout).toContain("init --copilot");
    await init({ dir: repo.dir, copilot: true, dryRun: true });
    expect(repo.read(WORKFLOW)).not.toContain("copilot");
    expect(await init({ dir: repo.dir, copilot: true })).toMatchObject({ workflow: { status: "written" } });
    expect(repo.read(WORKFLOW)).toContain("copilot: true");
  });

  it("leaves a person's own workflow alone, and says what to add", async () => {
    const own = "steps:\n  - uses: org/playbook-refine@v1\n    with:\n      openai-api-key: x\n";
    const repo = createRepo({ [WORKFLOW]: own });
    expect((await runCli(["init"], { cwd: repo.dir })).stdout).not.toContain("Copilot");
    expect((await runCli(["init", "--copilot"], { cwd: repo.dir })).stdout).toContain("copilot-requests: write");
    expect(repo.read(WORKFLOW)).toBe(own);
  });
});
