import { expect, it } from "vitest";
import { hasMirrors, score } from "./support.js";

it.runIf(hasMirrors("stale"))(
  "finds the stale references of real repositories",
  async () => {
    const figure = await score("stale");
    expect(figure(/true \((\d+)%/)).toBeGreaterThanOrEqual(90);
    expect(figure(/found \((\d+)%/)).toBeGreaterThanOrEqual(70);
    expect(figure(/(\d+) right repairs/)).toBeGreaterThanOrEqual(4);
    expect(figure(/(\d+) wrong/)).toBe(0);
  },
  900_000,
);

it.runIf(hasMirrors("chores"))(
  "finds the forgotten chores of real repositories",
  async () => {
    const figure = await score("chores");
    expect(figure(/merge (\d+)/)).toBeGreaterThanOrEqual(5);
    expect(figure(/close (\d+)/)).toBeLessThanOrEqual(1);
    expect(figure(/found \((\d+)%/)).toBeGreaterThanOrEqual(75);
  },
  900_000,
);
