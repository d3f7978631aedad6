import { describe, expect, it } from "vitest";
import { detectPatterns } from "../../src/patterns/detect.js";
import { lexicalEngine } from "../../src/patterns/lexical.js";
import { EMPTY_STATE } from "../../src/state/file.js";
import { reflection } from "../support/builders.js";

const detect = (reflections, more = {}) =>
  detectPatterns({ reflections, engine: lexicalEngine, state: EMPTY_STATE, ...more });
const LINT = "Run the linter before pushing.";
const times = (count, more = {}, from = 1) =>
  Array.from({ length: count }, (_, at) => reflection(from + at, LINT, more));
const noise = (count, from) =>
  Array.from({ length: count }, (_, at) => reflection(from + at, `alpha${at}x beta${at}y gamma${at}z`));

describe("a group's type", () => {
  it.each([
    ["recurring_lesson", 0.8, times(3)],
    ["repeated_mistake", 0.8, times(4, { kind: "improve" })],
    ["consistent_success", 0.76, times(5, { kind: "worked" })],
    ["cross_role", 0.8, ["a", "b", "c"].map((role, at) => reflection(at + 1, LINT, { role, kind: "improve" }))],
  ])("is %s, with confidence %d", async (type, confidence, reflections) => {
    expect(await detect(reflections)).toMatchObject([{ type, confidence, proposedAmendment: LINT }]);
  });

  it("is none for two lessons, four successes, or one reflection that repeats itself", async () => {
    const statements = [0, 1, 2].map((passage) => ({ kind: "lesson", text: LINT, line: 1, passage }));
    for (const reflections of [times(2), times(4, { kind: "worked" }), [reflection(1, LINT, { statements })]]) {
      expect(await detect(reflections)).toEqual([]);
    }
  });

  it("goes to the role with more evidence", async () => {
    expect(await detect([...times(1, { role: "a" }), ...times(2, { role: "b" }, 2)])).toMatchObject([
      { roles: ["b", "a"] },
    ]);
  });
});

describe("an outcome shift", () => {
  const blocked = (cycle) =>
    reflection(cycle, "The deploy failed because the base image was not pinned.", {
      kind: "improve",
      outcome: "blocked",
    });
  const fixed = (cycle) => reflection(cycle, "Pin the base image before the deploy.", { kind: "worked" });

  it("rests on two reflections, and grows surer with the block and the success", async () => {
    const [short] = await detect([blocked(1), fixed(2), ...noise(1, 3)]);
    const [long] = await detect([blocked(1), blocked(2), fixed(3), ...noise(3, 4)]);
    expect(short).toMatchObject({
      type: "outcome_shift",
      frequency: 2,
      proposedAmendment: "Pin the base image before the deploy.",
    });
    expect(short.confidence).toBeLessThan(0.7);
    expect(long.confidence).toBeGreaterThan(0.7);
  });

  it("is none if the success did not hold, or has nothing to do with the block", async () => {
    expect((await detect([blocked(1), fixed(2), blocked(3)])).map(({ type }) => type)).not.toContain("outcome_shift");
    expect(await detect([blocked(1), ...noise(3, 2)])).toEqual([]);
  });
});

describe("time", () => {
  it("makes a pattern stale, unless it has an entry after the saved cycle", async () => {
    const log = [...times(5), ...noise(50, 6)];
    expect(await detect(log)).toMatchObject([{ flags: [{ type: "stale" }] }]);
    expect(await detect(log, { state: { ...EMPTY_STATE, cycle: 4 } })).toMatchObject([{ flags: [] }]);
  });

  it("makes nothing stale for its place in a Markdown log that came in one commit", async () => {
    const log = [...times(5), ...noise(50, 6)].map((each) => ({ ...each, origin: { file: "LESSONS.md", line: 1 } }));
    expect(await detect(log)).toMatchObject([{ flags: [] }]);
  });

  it("ranks a lesson that returns above a burst", async () => {
    const spread = [10, 30, 50].map((cycle) => reflection(cycle, "Store prices as integer cents."));
    expect((await detect([...times(3), ...spread])).map(({ cycles }) => cycles[0])).toEqual([10, 1]);
  });

  it("keeps a pattern's id as it grows, and honours the lookback", async () => {
    expect((await detect(times(5)))[0].id).toBe((await detect(times(3)))[0].id);
    expect(await detect(times(5), { lookback: 3 })).toMatchObject([{ cycles: [3, 4, 5] }]);
  });
});
