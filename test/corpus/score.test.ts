import { expect, it } from "vitest";
import { WITH_MODEL } from "../support/fetch-model.js";
import { PROJECT_ROOT, run } from "../support/process.js";

// Just below the figures in docs/figures.md.
it.each([
  { engine: "embeddings", env: WITH_MODEL, precision: 0.8, f1: 0.59 },
  { engine: "lexical", env: {}, precision: 0.69, f1: 0.5 },
])(
  "keeps the $engine engine's score on the answer keys",
  async ({ engine, env, precision, f1 }) => {
    const { stdout, stderr } = await run(process.execPath, ["../shared/tools/score.mjs"], { cwd: PROJECT_ROOT, env });
    console.log(stdout);
    const pooled = /^pooled P (\S+) R \S+ F1 (\S+) /m.exec(stdout)?.slice(1).map(Number) ?? [];
    expect(stdout.split(`"${engine}`), stderr).toHaveLength(5);
    for (const [at, least] of [precision, f1].entries()) expect(pooled[at]).toBeGreaterThanOrEqual(least);
  },
  900_000,
);
