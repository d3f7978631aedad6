import { describe, expect, it } from "vitest";
import { compile } from "../../src/checks/compile.js";
import { violationsIn } from "../../src/checks/engine.js";
import { type Check, CHECKS_FILE, type FilePatch } from "../../src/domain/check.js";

const patch = (path: string, added: string[], removed: string[] = []): FilePatch => ({
  ...{ path, isEdited: true, removed },
  added: added.map((text, at) => ({ line: at + 1, text })),
});
const apply = (check: Partial<Check>, diff: FilePatch[]) =>
  violationsIn([compile({ id: "no-nap", rule: "R.", ...check })], diff);
const places = (check: Partial<Check>, diff: FilePatch[]) =>
  apply(check, diff).map(({ file, line }) => `${file}:${line}`);

describe("forbid", () => {
  const check = { forbid: "nap\\(", unless: "fake", except: ["slow"] };

  it.each<[string, FilePatch[], string[]]>([
    ["new lines, in order", [patch("b", ["nap(1)"]), patch("a", ["x", "nap(2)"])], ["a:2", "b:1"]],
    ["an excused line", [patch("a", ["fake.nap(1)"])], []],
    ["an excepted file, and our own", [patch("slow/a", ["nap(1)"]), patch(CHECKS_FILE, ["nap(1)"])], []],
    ["an edited match", [patch("a", ["nap(2)"], ["nap(1)"])], []],
    ["a moved line", [patch("a", ["  nap(1)", "nap(2)"]), patch("b", [], ["nap(1)"])], ["a:2"]],
    ["a waiver that is taken away", [patch("a", ["nap(1)"], ["nap(1) # playbook-refine-allow no-nap"])], ["a:1"]],
  ])("judges %s", (_, diff, expected) => expect(places(check, diff)).toEqual(expected));

  it.each([
    ["// playbook-refine-allow no-nap", 0],
    ["# playbook-refine-allow: other,  no-nap. It is a demo.", 0],
    ["<!--playbook-refine-allow no-nap-->", 0],
    ["/* playbook-refine-allow a */ /* playbook-refine-allow no-nap*/", 0],
    ["// playbook-refine-allow no-nap-ever", 1],
    ["// playbook-refine-allow other because no-nap", 1],
    ["// playbook-refine-allow", 1],
  ])("with %s has %i violations", (comment, count) => {
    expect(apply(check, [patch("a", [`nap(1) ${comment}`])])).toHaveLength(count);
  });

  it("ends on a pattern that would hang a backtracking engine", () => {
    expect(places({ forbid: "^(a+)+$" }, [patch("a", [`${"a".repeat(5000)}!`, "aaa"])])).toEqual(["a:2"]);
  });

  it("quotes a line in short, and without its secret", () => {
    const token = `ghp_${"a1B2c3".repeat(6)}`;
    const [{ text }] = apply(check, [patch("a", [`nap("${token}") ${"word ".repeat(9000)}`])]);
    expect(text).toMatch(/^nap\(.{100,200}$/);
    expect(text).not.toContain(token);
  });
});

it.each<[string, FilePatch[], string[]]>([
  ["once for several files", [patch("src/a", [], ["x"]), patch("src/b", ["y"])], ["src/b:1"]],
  ["not with its companion", [patch("src/a", ["y"]), patch("NEWS", ["z"])], []],
  ["if the companion is only renamed", [patch("src/a", ["y"]), { ...patch("NEWS", []), isEdited: false }], ["src/a:1"]],
  ["not with a waiver", [patch("src/a", ["y"]), patch("src/b", ["# playbook-refine-allow no-nap"])], []],
  ["not for other files", [patch("docs/a", ["y"])], []],
])("also fails %s", (_, diff, expected) => expect(places({ in: ["src"], also: ["NEWS"] }, diff)).toEqual(expected));

it("leaves ran to the hook", () => {
  expect(apply({ ran: "make" }, [patch("a", ["x"])])).toEqual([]);
});
