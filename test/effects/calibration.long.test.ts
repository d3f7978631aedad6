import { describe, expect, it } from "vitest";
import { judge } from "../../src/effects/verdict.js";

const RUNS = 600;
const RETRO_EVERY = 5;

/** The share of rules that get a verdict at any retro within `horizon` reflections of their merge. */
function shareCalled(verdict, { rate, rateAfter = rate, setbacks = 0.15, setbacksAfter = setbacks, horizon = 200 }) {
  let seed = 20300101;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const draw = (count, lesson, setback) =>
    Array.from({ length: count }, () => ({
      recurrences: +(random() < lesson),
      others: +(random() < 0.7),
      rated: 1,
      setbacks: +(random() < setback),
      statements: 1,
      worked: 0,
    }));
  const hits = (log) => log.filter(({ recurrences }) => recurrences).length;
  let called = 0;
  for (let run = 0; run < RUNS; run++) {
    // As the retro picks: a team with some history adopts the tool, and a fresh lesson with four entries is proposed.
    const before = draw(50, rate, setbacks);
    while (hits(before.slice(-500)) < 4 || !hits(before.slice(-50))) before.push(...draw(RETRO_EVERY, rate, setbacks));
    const after = draw(horizon, rateAfter, setbacksAfter);
    const looks = Array.from({ length: horizon / RETRO_EVERY }, (_, at) => after.slice(0, (at + 1) * RETRO_EVERY));
    if (looks.some((seen) => judge(before, seen, false).verdict === verdict)) called++;
  }
  console.log(
    `${verdict}: ${((100 * called) / RUNS).toFixed(1)}% at ${rate} → ${rateAfter}, setbacks ${setbacks} → ${setbacksAfter}`,
  );
  return called / RUNS;
}

describe("verdicts, looked at again at every retro", () => {
  it.each([0.03, 0.1, 0.3])("seldom praise a useless rule or blame a harmless one, at a base rate of %d", (rate) => {
    expect(shareCalled("working", { rate })).toBeLessThanOrEqual(0.05);
    expect(shareCalled("harmful", { rate, setbacks: rate })).toBeLessThanOrEqual(0.05);
  });

  it("find a drop from 30% to 3% within 60 reflections", () => {
    expect(shareCalled("working", { rate: 0.3, rateAfter: 0.03, horizon: 60 })).toBeGreaterThanOrEqual(0.85);
  });

  it("seldom call a drop from 30% to 10% ignored", () => {
    expect(shareCalled("ignored", { rate: 0.3, rateAfter: 0.1 })).toBeLessThanOrEqual(0.15);
  });
});
