import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { PROJECT_ROOT } from "../support/process.js";

describe.each(["templates/workflow.yml", ".github/workflows/retro.yml"])("the cache in %s", (file) => {
  const { on, jobs } = parse(readFileSync(join(PROJECT_ROOT, file), "utf8"));

  it("is read by every run, and saved only by those that may", () => {
    const steps = jobs.retro.steps.filter(({ uses }) => uses.startsWith("actions/cache"));
    expect(steps.map((step) => [step.uses.split("@")[0], step.if])).toEqual([
      ["actions/cache/restore", undefined],
      ["actions/cache/save", "github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'"],
    ]);
  });

  it("is used again well within the seven days after which it is evicted", () => {
    const days: number[] = on.schedule[0].cron.split(" ")[4].split(",").map(Number);
    const gaps = days.map((day, at) => (days[at + 1] ?? days[0] + 7) - day);
    expect(Math.max(...gaps)).toBeLessThanOrEqual(5);
  });
});
