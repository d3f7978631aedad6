import { expect, it } from "vitest";
import { WITH_MODEL } from "../support/fetch-model.js";
import { PROJECT_ROOT, run } from "../support/process.js";

const tool = (name, ...args) =>
  run(process.execPath, [`../shared/tools/${name}.mjs`, ...args], { cwd: PROJECT_ROOT, env: WITH_MODEL });

it("proposes what is worth merging, with no model", async () => {
  const { stdout, stderr } = await tool("proposals");
  console.log(stdout);
  const [merge, close, served] = [...stdout.matchAll(/\((\d+)%\)/g)].map((match) => Number(match[1]));
  expect(merge, stderr).toBeGreaterThanOrEqual(55);
  expect(close).toBeLessThanOrEqual(20);
  expect(served).toBeGreaterThanOrEqual(40);
}, 1_800_000);

it.each(["evidence", "rules"])("gets the small cases of %s right", async (folder) => {
  const { code, stdout } = await tool("cases", `../shared/cases/${folder}`);
  expect(code, stdout).toBe(0);
});
