import { describe, expect, it } from "vitest";
import { checksIn, linesOfCheck, withCheck, withoutCheck } from "../../src/checks/edit.js";
import { checkForRemedy } from "../../src/checks/remedy.js";
import { linesIn } from "../../src/playbooks/lines.js";

const CHECK = { id: "no", rule: `Don't: use "#" or \`*\`.`, in: ["*.ts", "a b/**"], forbid: "'\\s#: \\(", unless: "1" };
const LINES = linesIn(linesOfCheck(CHECK)).slice(2);
const add = (text: string) => withCheck(text, CHECK.id, LINES);

describe("a check in checks.yml", () => {
  it.each([
    ["comments", "# Ours\nchecks:\n  # First\n  - id: a # short\n    rule:   A\n    ran: x # why\n\n  # The end\n"],
    ["no indent, and a key below", "checks:\n- id: a\n  rule: A\n  also:\n  - x\n  - y\n\n# Notes\nowner: me\n"],
    ["a deep indent and CRLF", "checks:\r\n    -   id: a\r\n        ran: x\r\n        rule: >\r\n          A\r\n"],
    ["no final newline", "checks:\n  - {id: a, rule: A, ran: x}"],
    ["a bad check", "checks:\n  - id: a\n    forbid: '('\n"],
    ["an empty list", "checks: # none yet\nowner: me\n"],
  ])("is added to a file with %s, and taken out without a trace", (_, text) => {
    expect(checksIn(add(text))).toEqual([...checksIn(text)!, CHECK]);
    expect(add(add(text))).toBe(add(text));
    expect(withoutCheck(add(text), CHECK.id)).toBe(text);
  });

  it.each(["", "# Soon\n", "checks: []\n", "checks: null"])("is the first in %j", (text) => {
    expect(checksIn(add(text))).toEqual([CHECK]);
  });

  it("leaves the comment above the next check when it goes", () => {
    const next = "\n  # Keep this\n  - id: b\n    rule: B\n    ran: x\n";
    expect(withoutCheck(add("checks:\n") + next, CHECK.id)).toBe(`checks:\n${next}`);
  });

  it.each([
    ["checks: [{id: a, rule: A, ran: x}]\n", "by hand"],
    ["checks: [\n", "cannot be read"],
  ])("is not forced into %j", (text, message) => {
    expect(() => add(text)).toThrow(message);
  });
});

it.each([
  [{ run: "make fmt" }, { id: "make-fmt", ran: "make fmt" }],
  [
    { run: "npm test", folder: "web" },
    { id: "npm-test", in: ["web/**"], ran: "npm test" },
  ],
  [
    { run: "uv lock", after: ["pyproject.toml"], change: ["uv.lock"] },
    { id: "uv-lock", in: ["pyproject.toml"], ran: "uv lock" },
  ],
  [
    { after: ["l/en.json"], change: ["l/de.json"] },
    { id: "with-en-json", in: ["l/en.json"], also: ["l/de.json"] },
  ],
  [{ change: ["CHANGELOG.md"] }, undefined],
  [{ chores: ["lint"] }, undefined],
])("the remedy %j gives the check %j", (remedy, check) => {
  expect(checkForRemedy(remedy, "R")).toEqual(check && { ...check, rule: "R" });
});
