import { expect, it, vi } from "vitest";
import { secretRanges } from "../../src/text/secretlint.js";

vi.mock("@secretlint/secretlint-rule-preset-recommend", () => {
  const create = ({ report }) => ({
    file({ content }) {
      if (!content.startsWith("fatal")) return;
      report({ range: [0, 5] });
      throw new Error("The scanner broke.");
    },
  });
  return { rules: [{ meta: { id: "brittle" }, create }] };
});

it("keeps no range from a text on which a scanner threw", () => {
  const word = "A".repeat(20);
  expect(() => secretRanges(`fatal ${word}`)).toThrow("broke");
  expect(secretRanges(`plain ${word}`)).toEqual([]);
});
