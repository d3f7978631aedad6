import { expect, it } from "vitest";
import { init } from "../../src/index.js";
import { createRepo } from "../support/repo.js";

const PATH = ".github/workflows/playbook-check.yml";
const settings = { engine: "lexical" as const };

it("init writes the workflow for pull requests, and never over an edited one", async () => {
  const repo = createRepo();
  const status = async (options = {}) => (await init({ dir: repo.dir, settings, ...options })).checkWorkflow?.status;
  expect([await status({ dryRun: true }), repo.exists(PATH)]).toEqual(["not-written", false]);
  expect([await status({ agents: ["claude"] }), repo.exists(PATH)]).toEqual([undefined, false]);
  expect(await status()).toBe("written");
  expect(repo.read(PATH)).toContain("command: check");
  repo.write({ [PATH]: "# Mine\n" });
  expect([await status({ copilot: true }), repo.read(PATH)]).toEqual(["exists", "# Mine\n"]);
});

it.each([
  ["with: { command: check }", "written", "exists"],
  ["with: { command: audit }", "written", "written"],
  ["# command: check", "exists", "written"],
])("init tells a person's own workflows apart: %s", async (line, retro, check) => {
  const own = `jobs:\n  a:\n    steps:\n      - uses: org/playbook-refine@v1\n        ${line}\n`;
  const { workflow, checkWorkflow } = await init({
    dir: createRepo({ ".github/workflows/ci.yml": own }).dir,
    settings,
  });
  expect([workflow.status, checkWorkflow?.status]).toEqual([retro, check]);
});

it("says that the workflows of a project in a subfolder do not run", async () => {
  const repo = createRepo({ "app/.playbook-refine/checks.yml": "checks: []\n" });
  const { warnings } = await init({ dir: repo.path("app"), dryRun: true });
  expect(warnings).toEqual([expect.stringContaining("GitHub runs no workflow in app/")]);
});
