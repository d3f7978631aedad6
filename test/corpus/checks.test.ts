import { expect, it } from "vitest";
import { hasMirrors, score } from "./support.js";

it.runIf(hasMirrors("checks"))(
  "flags the commits of real repositories that broke a rule, and few others",
  async () => {
    const figure = await score("checks");
    expect(figure(/true \((\d+)%/)).toBeGreaterThanOrEqual(88);
    expect(figure(/(\d+)% of violations kept/)).toBeGreaterThanOrEqual(85);
  },
  900_000,
);
