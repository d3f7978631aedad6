import fc from "fast-check";
import { expect, it } from "vitest";
import { changedLines } from "../../src/checks/lines.js";

it("gives a diff that leads from the one text to the other", () => {
  const lines = fc.array(fc.constantFrom("a", "b", "c", "d", ""), { maxLength: 20 });
  fc.assert(
    fc.property(lines, lines, (before, after) => {
      const { added, removed } = changedLines(before, after);
      const kept = after.filter((_, at) => !added.some(({ line }) => line === at + 1));
      expect(added.map(({ line }) => after[line - 1])).toEqual(added.map(({ text }) => text));
      expect([...kept, ...removed].sort()).toEqual([...before].sort());
      expect(before.reduce((found, text) => found + Number(text === kept[found]), 0)).toBe(kept.length);
    }),
  );
});
