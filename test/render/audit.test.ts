import { describe, expect, it } from "vitest";
import type { Finding } from "../../src/domain/finding.js";
import { retro } from "../../src/index.js";
import { auditView } from "../../src/render/agent-views.js";
import { auditText } from "../../src/render/audit.js";
import { auditSummary, runSummary } from "../../src/render/summary.js";
import { createRepo } from "../support/repo.js";

const finding = (ref: string, more: Partial<Finding> = {}): Finding => ({
  ...{ file: "AGENTS.md", line: 1, column: 1, ref, kind: "path", text: `See ${ref}.`, isRepairable: false },
  ...{ gone: "a".repeat(40), goneAt: "2026-03-02T10:00:00Z", goneSubject: "Tidy up" },
  ...more,
});
const auditOf = (...findings: Finding[]) => ({ findings, files: ["AGENTS.md"], warnings: [] });
const views = (each: Finding) => [auditText, auditSummary, auditView].map((render) => render(auditOf(each)));

describe("a finding as text", () => {
  it.each(["my notes/a b.md", "--force/x.ts", "src/**/[id].{ts,js}", "<img src=x>/a.md", "[a](b)/c.md"])(
    "keeps %s whole, in a code span",
    (ref) => {
      for (const text of views(finding(ref))) expect(text).toContain(`\`${ref}\` is gone`);
    },
  );

  it("cuts a name of 10,000 characters inside its code span", () => {
    const long = "<b>/".repeat(2500);
    for (const text of views(finding(long, { now: long }))) {
      expect(text).toMatch(/`[^`\n]{159}…` is now `[^`\n]{159}…`/);
      expect(text.length).toBeLessThan(800);
    }
  });

  it("lets no pipe or backtick end a cell or a span", () => {
    expect(auditSummary(auditOf(finding("a|b`<i>.md")))).toContain("| `` a\\|b`<i>.md `` is gone | aaaaaaa Tidy up |");
  });

  it("has a section in a retro's job summary, if there is one", async () => {
    const result = await retro({ dir: createRepo({ "AGENTS.md": "# Shop\n" }).dir, dryRun: true });
    expect(runSummary(result)).not.toContain("Stale references");
    expect(runSummary({ ...result, findings: [finding("a/b")] })).toMatch(
      /### Stale references\n[^#]*\| AGENTS\.md:1 \| `a\/b` is gone \|/,
    );
  });

  it("names a commit once for all that it took from a line", () => {
    expect(auditText(auditOf(finding("a/b"), finding("c/d"), finding("a/b")))).toContain(
      "  `a/b` is gone\n  `c/d` is gone\n    removed in aaaaaaa on 2026-03-02: Tidy up\n\n",
    );
  });

  it("shows the part of a long line that holds the reference", () => {
    const text = `${"Some words. ".repeat(20)}Read src/a.ts first. ${"More words. ".repeat(20)}`;
    expect(auditText(auditOf(finding("src/a.ts", { text })))).toMatch(/^ {2}> ….*Read src\/a\.ts first.*…$/m);
  });
});
