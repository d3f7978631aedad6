import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { addRule, removeRule } from "../../src/playbooks/edit.js";
import { findRule } from "../../src/playbooks/tags.js";

const rule = (id = "a") => ({ id, text: "Lint first.", section: "Checklist" });
const R = "Lint first. <!-- playbook-refine:a -->";

describe("adding a rule", () => {
  it.each([
    ["an empty file", "", `## Checklist\n\n- ${R}\n`],
    [
      "a matching heading",
      "## ✅ CHECKLIST\n* one\n  more\n\n## Next\n",
      `## ✅ CHECKLIST\n* one\n  more\n* ${R}\n\n## Next\n`,
    ],
    [
      "a numbered list",
      "## Checklist\n\n1. one\n2. two\n\nAfter.\n",
      `## Checklist\n\n1. one\n2. two\n3. ${R}\n\nAfter.\n`,
    ],
    ["checkboxes", "## Checklist\n\n- [x] one", `## Checklist\n\n- [x] one\n- [ ] ${R}`],
    ["a loose list", "## Checklist\n\n- one\n\n- two\n", `## Checklist\n\n- one\n\n- two\n\n- ${R}\n`],
    ["setext", "Guide\n=====\n\n -  one\n", `Guide\n=====\n\n -  one\n\nChecklist\n---------\n\n -  ${R}\n`],
    ["a heading in a fence", "~~~\n## Checklist\n~~~\n", `~~~\n## Checklist\n~~~\n\n## Checklist\n\n- ${R}\n`],
    [
      "front matter",
      "---\r\nglobs: *.py\r\n---\r\n",
      `---\r\nglobs: *.py\r\n---\r\n\r\n## Checklist\r\n\r\n- ${R}\r\n`,
    ],
    ["a footer", "# T\n\ntext\n\n---\n\n_Footer_\n", `# T\n\ntext\n\n## Checklist\n\n- ${R}\n\n---\n\n_Footer_\n`],
  ])("follows %s", (_, before, after) => {
    expect(addRule(before, rule())).toBe(after);
  });

  it("stays within the part of the file that is read", () => {
    const long = `# T\n\n## One\n\nshort\n\n## Two\n\n${"filler line\n".repeat(100)}`;
    expect(addRule(long, rule(), 500).indexOf(R)).toBeLessThan(long.indexOf("filler") + 20);
  });
});

const LINES = [
  "",
  "",
  " ",
  "# Title",
  "## Checklist",
  "### Checklist",
  "## Other",
  "Checklist",
  "---",
  "===",
  "text",
  "- item",
  "* [ ] box",
  "1. one",
  "  - nested",
  "    code",
  "```",
  "~~~~",
  "> quote",
  "| a | b |",
  "|---|---|",
  "<!--",
  "-->",
  "<div>",
  "key: value",
  "\t- tab",
  "-",
  "[ref]: x",
];
const line = fc.oneof(
  { weight: 9, arbitrary: fc.constantFrom(...LINES) },
  { weight: 1, arbitrary: fc.string({ unit: "binary" }) },
);
const markdown = fc
  .tuple(
    fc.constantFrom("", "", "\uFEFF"),
    fc.array(fc.tuple(line, fc.constantFrom("\n", "\n", "\r\n")), { maxLength: 25, size: "max" }),
    line,
  )
  .map(([bom, lines, last]) => bom + lines.flat().join("") + last);

describe("for any Markdown", () => {
  it("adding a rule and removing it gives back the same bytes", () => {
    const property = fc.property(markdown, fc.constantFrom(Infinity, 150), (text, limit) => {
      const added = addRule(text, rule(), limit);
      expect(findRule(added, "a")?.text).toBe("Lint first.");
      expect(removeRule(added, "a", "Checklist")).toBe(text);
    });
    fc.assert(property, { seed: 1, numRuns: 5000 });
  });

  it("two rules can be removed in either order", () => {
    const property = fc.property(markdown, fc.constantFrom(["a", "b"], ["b", "a"]), (text, order) => {
      const added = addRule(addRule(text, rule("a")), rule("b"));
      expect(order.reduce((rest, id) => removeRule(rest, id, "Checklist"), added)).toBe(text);
    });
    fc.assert(property, { seed: 2, numRuns: 5000 });
  });
});
