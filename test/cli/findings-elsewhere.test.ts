import { describe, expect, it } from "vitest";
import { runCli } from "../support/cli.js";
import { afterDeleting, manyPaths, staleShop } from "../support/stale.js";

describe("in a repository with only a playbook", () => {
  it("init opens with the findings, and does not warn that there is no log", async () => {
    const { repo } = staleShop();
    const { code, stdout, stderr } = await runCli(["-C", repo.dir, "init", "--dry-run"]);
    expect([code, stderr]).toEqual([0, ""]);
    expect(stdout).toMatch(
      /^Read .*\n\nGit history shows 2 stale references in 1 instruction file:\n {2}AGENTS\.md:3 /,
    );
    const { json } = await runCli(["-C", repo.dir, "--json", "init", "--dry-run"]);
    expect(json.findings.map(({ ref }) => ref)).toEqual(["src/prices.ts", "npm run check:prices"]);
  });

  it("a retro shows the first few, and succeeds", async () => {
    const { code, stdout } = await runCli(["-C", afterDeleting(manyPaths(8)).dir, "retro", "--dry-run"]);
    expect(code).toBe(0);
    expect(stdout.match(/is gone/g)).toHaveLength(5);
    expect(stdout).toContain('And 3 more; "playbook-refine audit" lists them.');
  });

  it("the report shows a bounded number, as text", async () => {
    const repo = afterDeleting(["a&b/c.ts", ...manyPaths(119)], "Drop <script>alert(1)</script>");
    const { json } = await runCli(["-C", repo.dir, "--json", "report", "--out", "report.html"]);
    const page = repo.read("report.html");
    expect(json.findings).toHaveLength(120);
    expect(page.match(/<\/code> is gone/g)).toHaveLength(110);
    expect(page).toContain("And 10 more");
    expect(page).toContain("<code>a&#38;b/c.ts</code> is gone");
    expect(page).toContain("Drop &#60;script&#62;");
    expect(page).not.toContain("<script");
  });
});
