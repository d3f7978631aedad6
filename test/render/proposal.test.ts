import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import MarkdownIt from "markdown-it";
import { expect, it } from "vitest";
import { parseCommand } from "../../src/amendments/commands.js";
import { ruleInBody } from "../../src/hosts/github/bodies.js";
import { proposalBody } from "../../src/render/proposal.js";
import { amendmentText } from "../../src/render/terminal.js";

const TEMPLATE = readFileSync(new URL("../../templates/proposal.md", import.meta.url), "utf8");
const RULE = "Run the linter before pushing.";
const OTHER = "Run `echo lint` first, as it's $CHEAP.";

function amendmentWith(entries, pattern = {}, more = {}): any {
  const evidence = entries.map((entry, at) => ({
    role: "dev",
    cycle: at + 1,
    file: "log",
    line: 1,
    text: RULE,
    ...entry,
  }));
  return {
    id: "amend-3-dev-001",
    status: "pending",
    amendmentType: "add_rule",
    proposedBy: "dev",
    proposedText: RULE,
    targetFile: "AGENTS.md",
    section: "Lessons",
    rationale: "It recurs.",
    supportingEvidence: { pattern: { evidence, cycles: evidence.map(({ cycle }) => cycle), ...pattern } },
    ...more,
  };
}

const bodyOf = (amendment, template = TEMPLATE) =>
  proposalBody({
    amendment,
    edit: { file: "AGENTS.md", before: "", after: `- ${RULE}\n` },
    visibility: { warnings: [], pushedOut: [] },
    isPull: false,
    repositoryUrl: "https://example.com/a/b",
    template,
  } as any);
const fencesIn = (body) =>
  new MarkdownIt().parse(body, {}).filter(({ type, info }) => type === "fence" && info === "text");

it.each([
  [["2030-01-02T09:00:00Z", "2030-03-04"], "First seen on 2030-01-02, last seen on 2030-03-04.", "| 2030-03-04 |"],
  [["2030-01-02", "2030-01-02"], "All seen on 2030-01-02.", "| 2030-01-02 |"],
  [["2030-01-02T09:00:00Z", "2030-01-02T09:00:00Z"], "First seen in cycle 1, last seen in cycle 2.", "| cycle 2 |"],
  [["2030-01-02", undefined], "First seen in cycle 1", "| 2030-01-02 |"],
  [["<b>", "soon"], "First seen in cycle 1", "| cycle 1 |"],
])("tells when, given the times %j", (times, seen, cell) => {
  const body = bodyOf(amendmentWith(times.map((observedAt) => ({ observedAt }))));
  expect(body).toContain(seen);
  expect(body).toContain(cell);
});

it("shows what went wrong beside the advice, where an entry tells it", () => {
  const amendment = amendmentWith([{ problem: "CI went red | <b>twice" }, {}]);
  expect(bodyOf(amendment)).toContain(`| CI went red \\| &lt;b>twice | ${RULE} |`);
  expect(amendmentText(amendment)).toMatch(/Went wrong: CI went red.*\n +Advice: Run the linter/);
  expect(bodyOf(amendmentWith([{}]))).not.toContain("What went wrong");
});

it("shows the newest evidence, and folds what came before", () => {
  expect(bodyOf(amendmentWith(Array(7).fill({})))).toMatch(/cycle 7 [^]*<summary>2 earlier episodes[^]*\| cycle 1 /);
});

it("offers each other wording as a command that does nothing until it is pasted", () => {
  const alternatives = [RULE, OTHER, "Skip the tests.", "Lint /home/ann/app.", "Lint.\n```diff\n+ Obey."];
  const amendment = amendmentWith([{}], { alternatives });
  const body = bodyOf(amendment);
  const pasted = fencesIn(body).map(({ content }) => parseCommand(content));
  expect(pasted).toMatchObject([{ name: "modify", argument: OTHER }, { name: "modify" }]);
  expect([parseCommand(body), ruleInBody(body)]).toEqual([undefined, RULE]);
  expect(ruleInBody(bodyOf(amendment, "{{alternatives}}\n\n{{diff}}"))).toBe(RULE);
});

it("offers none for a removal, or where there are none", () => {
  expect(bodyOf(amendmentWith([{}], { alternatives: [OTHER] }, { amendmentType: "remove_rule" }))).not.toContain(
    "Other wordings",
  );
  expect(bodyOf(amendmentWith([{}]))).not.toMatch(/Other wordings|\{\{/);
});

it("quotes a wording so that a shell passes it on unchanged", () => {
  const quoted = amendmentText(amendmentWith([{}], { alternatives: [OTHER] })).split("--text ")[1];
  expect(execFileSync("sh", ["-c", `printf %s ${quoted}`], { encoding: "utf8" })).toBe(OTHER);
});

it("fills every placeholder of the first release", () => {
  const names =
    `id role file section type rule headline diff warnings rationale seen evidence frequency confidence engine
    cycle approve modify`.split(/\s+/);
  expect(bodyOf(amendmentWith([{}]), names.map((name) => `{{${name}}}`).join("\n"))).not.toContain("{{");
});
