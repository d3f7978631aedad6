import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { dayAt, History, NPM } from "../sources/commits/support.js";
import { WITH_MODEL } from "../support/fetch-model.js";
import { PROJECT_ROOT, run } from "../support/process.js";

const withoutIds = (text: string) => text.replace(/\b[\da-f]{7}\b/g, "COMMIT").trim();

it("prints what the walk through a first week shows", async () => {
  const page = readFileSync(join(PROJECT_ROOT, "docs/first-week.md"), "utf8");
  const steps = [...page.matchAll(/```console\n([^]*?)```/g)].flatMap(([, block]) => block.split(/^\$ /m).slice(1));
  const prices = "export const prices = new Map();\n";
  const history = new History({
    ...NPM,
    "AGENTS.md": "# Agents\n\nPrices are in `src/prices.ts`.\n",
    "src/prices.ts": prices,
  });
  history.forget(4);
  history.commit("Move billing", { "src/prices.ts": null, "src/billing/prices.ts": prices });
  const { dir } = history.repo;
  history.repo.git("config", "user.name", "Example team");
  history.repo.git("config", "user.email", "team@example.com");
  // A commit made now would fall before or after the approval by the chance of a second.
  const date = dayAt(5).toISOString();
  const env = { ...WITH_MODEL, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
  expect(steps.length).toBeGreaterThan(5);
  for (const [command, ...shown] of steps.map((step) => step.split("\n"))) {
    const script = command.replace(/^playbook-refine/, `"${process.execPath}" "${PROJECT_ROOT}/dist/cli.js"`);
    const { stdout, stderr } = await run("sh", ["-c", script], { cwd: dir, env });
    expect(withoutIds(stdout), command + stderr).toBe(withoutIds(shown.join("\n")));
  }
});
