import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { globMatcher } from "../../src/checks/compile.js";
import { checksJsonSchema, idleGlobs, parseChecks, slashedPatterns } from "../../src/checks/file.js";
import { PROJECT_ROOT } from "../support/process.js";

const read = (file: string) => readFileSync(`${PROJECT_ROOT}/${file}`, "utf8");
const idsIn = (text: string) => parseChecks(text).checks.map(({ check }) => check.id);

it("publishes the JSON Schema that `npm run schema` writes", () => {
  expect(JSON.parse(read("schema/checks.json"))).toEqual(checksJsonSchema());
});

it("reads the manual's example", () => {
  expect(idsIn(/```yaml\n([^]*?)```/.exec(read("docs/checks.md"))![1])).toEqual(["no-sleep", "translations", "format"]);
});

describe.each(["  ", ""])("a bad check in a list indented by %j", (indent) => {
  const item = (...lines: string[]) => lines.map((line, at) => `${indent}${at ? "  " : "- "}${line}\n`).join("");
  const good = (id: string) => item(`id: ${id}`, "rule: R.", "forbid: x");

  it.each([
    [["forbid: x", "in: *.ts"], 8, '"in" has a value that starts with "*"; put it in single quotes'],
    [["forbid: x", "in: [**/*.ts]"], 8, "single quotes"],
    [['forbid: "sleep\\("'], 7, "single quotes"],
    [['forbid: "\\bany\\b"'], 7, "control character; put it on one line, in single quotes"],
    [["forbid: |", "  sleep"], 7, "line break"],
    [["forbid: [A-Z]+x"], 7, "single quotes"],
    [["forbid: != null"], 7, "single quotes"],
    [["forbid: color: red"], 7, "single quotes"],
    [["forbid: @ts-ignore"], 7, "single quotes"],
    [["forbid: 'open"], 7, "not valid YAML"],
    [["forbid: #TODO"], 7, "single quotes"],
    [["forbid: x", "forbid: y"], 8, "each given once"],
    [["forbid: '(?<!a)b('"], 7, "no RE2 pattern"],
    [["forbid: x", "files: src"], 8, '"files" is unknown; the keys are id, rule, in'],
    [["forbid: x", "in: ['!test']"], 8, '"except"'],
    [["forbid: x", "also: y"], 5, "exactly one of"],
    [["also: x", "unless: y"], 8, 'only goes with "forbid"'],
  ])("is named with its line and the fix, and spoils no other: %j", (lines, line, fix) => {
    const text = `checks:\n${good("a")}${item("id: bad", "rule: R.", ...lines)}${good("b")}`;
    const { checks, problems } = parseChecks(text);
    expect(checks.map((each) => [each.check.id, each.line])).toEqual([
      ["a", 2],
      ["b", 7 + lines.length],
    ]);
    expect(problems).toEqual([expect.stringContaining(`checks.yml:${line}: this check is skipped`)]);
    expect(problems[0]).toContain(fix);
  });

  it("may be the only one, or have a taken id", () => {
    expect(parseChecks(`checks:\n${item("id: a", "rule: `x` first")}`)).toMatchObject({
      checks: [],
      problems: [/:3:/].map((each) => expect.stringMatching(each)),
    });
    expect(parseChecks(`checks:\n${good("a")}${good("a")}`).problems).toEqual([expect.stringMatching(/:5:.*that id/)]);
  });
});

it("shares globs through anchors, even beside a bad check", () => {
  const text = "checks:\n- {id: a, rule: R, in: &s [src], ran: x}\n- {id: [}\n- {id: b, rule: R, in: *s, ran: y}\n";
  expect(parseChecks(text).checks.map(({ check }) => check.in)).toEqual([["src"], ["src"]]);
});

it.each(["", "# None yet.\n", "checks:\n", "checks: []\n"])("takes %j for no checks", (text) => {
  expect(parseChecks(text)).toEqual({ checks: [], problems: [] });
});

it.each(["- id: a\n", "check:\n  - id: a\n", "checks:\n  id: a\n", '{"checks": [', "checks: []\nchecks: []\n"])(
  "refuses %j as a whole",
  (text) => expect(() => parseChecks(text)).toThrow(/checks\.yml:\d/),
);

it.each([
  ["src", "src/a/b.ts", true],
  ["./src/", "src/a.ts", true],
  ["/src/**", "src/.hidden", true],
  [".", "a/b.ts", true],
  ["**/fixtures", "a/fixtures/b/c.ts", true],
  ["packages/*/", "packages/a/b.ts", true],
  ["app/[id]/**", "app/[id]/page.tsx", true],
  ["app/(shop)/*.{ts,tsx}", "app/(shop)/page.tsx", true],
  ["**/*.[ch]", "lib/a.h", true],
  ["src", "srcs/a.ts", false],
  ["src/*", "src/a/b.ts", false],
  ["*.ts", "src/a.ts", false],
])("the glob %s on %s gives %s", (glob, path, matches) => {
  expect(globMatcher([glob])(path)).toBe(matches);
});

it("warns of each glob that matches no file", () => {
  const { checks } = parseChecks("checks:\n- {id: a, rule: R, in: [src, lib/**], except: '*.md', also: NEWS}\n");
  expect(idleGlobs(checks, ["src/a.md", "NEWS"])).toEqual([
    expect.stringMatching(/:2: the glob "lib\/\*\*" of a .* start at the project's root/),
    expect.stringContaining('write "**/*.md"'),
  ]);
});

it.each([
  [String.raw`/console\.log/`, [String.raw`Write 'console\.log', or '\/console\.log/' if`]],
  ["/todo/gi", ["Write '(?i)todo'"]],
  [String.raw`\/tmp/`, []],
  ["/api/v1/", []],
  ["/api/users", []],
])("says of the pattern %s: %j", (pattern, said) => {
  const { checks } = parseChecks(`checks:\n- {id: a, rule: R, forbid: '${pattern}'}\n`);
  expect(slashedPatterns(checks)).toEqual(said.map((each) => expect.stringContaining(each)));
});
