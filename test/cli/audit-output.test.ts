import { describe, expect, it } from "vitest";
import { runCli } from "../support/cli.js";
import { createRepo } from "../support/repo.js";
import { afterDeleting, SHOP, staleShop } from "../support/stale.js";

describe("audit in a terminal", () => {
  it("shows a line once, with each reference, its commit and what to do", async () => {
    const { repo, move, drop } = staleShop();
    const { code, stdout } = await runCli(["-C", repo.dir, "audit"]);
    expect(code).toBe(1);
    expect(stdout.split("\n")).toEqual([
      "AGENTS.md:3",
      "  > Prices are in `src/prices.ts`. Run `npm run check:prices` after a change.",
      "  `src/prices.ts` is now `src/billing/prices.ts`",
      `    renamed in ${move.short} on ${move.day}: Move billing`,
      "  `npm run check:prices` is gone",
      `    removed in ${drop.short} on ${drop.day}: Drop the price checker`,
      "",
      "2 stale references in 1 instruction file, of 1 read.",
      "",
      '"playbook-refine retro" can propose the new name for 1 of them.',
      `Reword or remove the others. The commit may show what took its place: git show ${drop.short}`,
      "",
    ]);
  });

  it("tells a sound playbook from none", async () => {
    expect(await runCli(["-C", createRepo(SHOP).dir, "audit"])).toMatchObject({
      code: 0,
      stdout: "No stale reference in 1 instruction file.\n",
    });
    expect(await runCli(["-C", createRepo({ "README.md": "# Shop\n" }).dir, "audit"])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^There is no instruction file to audit, such as AGENTS\.md/),
    });
  });

  it("lets no subject steer a terminal or a runner", async () => {
    const repo = afterDeleting(["docs/my notes.md", "-rf/x.ts"], "Tidy \u001b[2J ##[error]up");
    const { stdout } = await runCli(["-C", repo.dir, "audit"]);
    expect(stdout).toContain("  `docs/my notes.md` is gone\n");
    expect(stdout).toContain("  `-rf/x.ts` is gone\n");
    expect(stdout).not.toContain("\u001b");
    expect(stdout).not.toContain("##[");
  });
});
