import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { WITH_MODEL } from "../support/fetch-model.js";
import { PROJECT_ROOT, run } from "../support/process.js";

const tool = (name, ...args) =>
  run(process.execPath, [`../shared/tools/${name}.mjs`, ...args], { cwd: PROJECT_ROOT, env: WITH_MODEL });

it("proposes what is worth merging, with no model", async () => {
  const { stdout, stderr } = await tool("proposals");
  console.log(stdout);
  const [merge, close, served] = [...stdout.matchAll(/\((\d+)%\)/g)].map((match) => Number(match[1]));
  expect(merge, stderr).toBeGreaterThanOrEqual(70);
  expect(close).toBeLessThanOrEqual(8);
  expect(served).toBeGreaterThanOrEqual(33);
}, 1_800_000);

it.each(readdirSync(join(PROJECT_ROOT, "../shared/cases")).filter((name) => !name.includes(".")))(
  "gets the small cases of %s right",
  async (folder) => {
    const { code, stdout } = await tool("cases", `../shared/cases/${folder}`);
    expect(code, stdout).toBe(0);
  },
);
