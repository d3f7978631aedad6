import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { runAct } from "../support/act.js";
import { startGitHub } from "../support/github/index.js";
import { PROJECT_ROOT } from "../support/process.js";

it("hands the guidance for a failed step to the retry step", async () => {
  const feedback = [
    {
      source: "guard",
      stage: "BUILD",
      critique: "No timeout on `$(fetch)` calls",
      suggestion: "Pass a signal",
      severity: "blocking",
    },
  ];
  const files = {
    "found.json": JSON.stringify(feedback),
    validate: 'cp found.json "$1"; exit 1',
    retry: `node -e 'fs.writeFileSync(process.env.OUTPUTS_FILE, JSON.stringify({ received: process.argv[1] }))' "$1"`,
  };
  const github = await startGitHub({ files });
  const workflow = readFileSync(`${PROJECT_ROOT}/examples/retry.yml`, "utf8").replaceAll("run: ./", "run: bash ./");
  const { code, stdout, outputs } = await runAct(github, await github.writer.dispatch(), { workflow });
  expect(code, stdout).toBe(0);
  expect(outputs?.received).toMatch(/Reflexion Guidance[^]*No timeout on `\$\(fetch\)` calls[^]*Pass a signal/);
});
