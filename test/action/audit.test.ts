import { describe, expect, it } from "vitest";
import { runAction } from "../support/action.js";
import { REPOSITORY, SCHEDULE, startGitHub } from "../support/github/index.js";
import { createRepo, type Repo } from "../support/repo.js";
import { afterDeleting, manyPaths, SHOP, staleShop } from "../support/stale.js";

async function auditStep(workspace: Repo) {
  const github = await startGitHub();
  const step = await runAction(github, SCHEDULE, { workspace, inputs: { command: "audit", token: "" } });
  expect(github.requests()).toEqual([]);
  return { ...step, url: `${github.url}/${REPOSITORY}`, annotations: step.stdout.match(/^::error .*/gm) ?? [] };
}

describe("command: audit", () => {
  it("annotates, sums up, counts and fails, with no token and no request", async () => {
    const { repo, move, drop } = staleShop("Drop it, 100% | fixes #7 <b>");
    const { code, outputs, annotations, summary, result, url } = await auditStep(repo);
    expect([code, outputs.findings, result.findings.length, repo.status()]).toEqual([1, "2", 2, ""]);
    const head = "::error title=Stale reference,file=AGENTS.md,line=3::";
    expect(annotations).toEqual([
      `${head}\`src/prices.ts\` is now \`src/billing/prices.ts\`: renamed in ${move.short} on ${move.day} (Move billing)`,
      `${head}\`npm run check:prices\` is gone: removed in ${drop.short} on ${drop.day} (Drop it, 100%25 | fixes #7 <b>)`,
    ]);
    expect(summary).toContain(
      `| [AGENTS.md:3](${url}/blob/${drop.id}/AGENTS.md?plain=1#L3) | \`npm run check:prices\` is gone | [${drop.short}](${url}/commit/${drop.id}) Drop it, 100% \\| fixes #\u200b7 &lt;b> | ${drop.day} |`,
    );
  });

  it("passes a sound playbook", async () => {
    expect(await auditStep(createRepo(SHOP))).toMatchObject({
      code: 0,
      outputs: { findings: "0" },
      annotations: [],
      summary: "## Playbook audit\n\nNo stale reference in 1 instruction file.\n",
    });
  });

  it("counts all of many findings, and shows fifty", async () => {
    const { outputs, annotations, summary } = await auditStep(afterDeleting(manyPaths(60)));
    expect([outputs.findings, annotations.length, summary.match(/is gone/g)?.length]).toEqual(["60", 50, 50]);
    expect(summary).toContain("And 10 more, in the result file.");
  });

  it("gives a shallow checkout the fix", async () => {
    const { code, stdout } = await auditStep(staleShop().repo.clone({ depth: 1 }));
    expect(code).toBe(1);
    expect(stdout).toMatch(/^::error::.*Set "fetch-depth: 0" on actions\/checkout/m);
  });
});
