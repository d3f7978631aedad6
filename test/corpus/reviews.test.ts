import { expect, it } from "vitest";
import { WITH_MODEL } from "../support/fetch-model.js";
import { PROJECT_ROOT, run } from "../support/process.js";

it("keeps the score on the review comments", async () => {
  const { stdout, stderr } = await run(process.execPath, ["../shared/tools/reviews.mjs"], {
    cwd: PROJECT_ROOT,
    env: WITH_MODEL,
  });
  console.log(stdout);
  const [, precision, f1] = /^pooled P (\S+) R \S+ F1 (\S+) /m.exec(stdout) ?? [];
  expect(Number(precision), stderr).toBeGreaterThanOrEqual(0.85);
  expect(Number(f1)).toBeGreaterThanOrEqual(0.5);
}, 900_000);
