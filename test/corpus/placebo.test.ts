import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { CORPUS, openBundle } from "./support.js";

it("calls at most one rule working that no agent ever saw", async () => {
  const counts: Record<string, number> = {};
  for (const name of readdirSync(CORPUS).filter((file) => file.endsWith(".bundle"))) {
    const { rules } = await openBundle(name.replace(".bundle", "")).cli("replay");
    for (const { placeboVerdict } of rules) counts[placeboVerdict] = (counts[placeboVerdict] ?? 0) + 1;
  }
  console.log(counts);
  const { working = 0, harmful = 0, ignored = 0, unclear = 0 } = counts;
  const judged = working + harmful + ignored + unclear;
  expect(judged).toBeGreaterThanOrEqual(10);
  expect(working).toBeLessThanOrEqual(1);
}, 1_800_000);
