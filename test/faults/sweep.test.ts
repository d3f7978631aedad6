import { afterAll, expect, it, vi } from "vitest";
import { RunError } from "../../src/index.js";
import { FAULTS, inject } from "./faults.js";
import { begin, STORIES } from "./stories.js";

// No run changes the checkout, so git is asked each thing once. Starting it would take most of the sweep's time.
vi.mock("../../src/git/run.js", async (original) => {
  const real = await original<typeof import("../../src/git/run.js")>();
  const answers = new Map<string, ReturnType<typeof real.git>>();
  const git: typeof real.git = (...args) => {
    const key = JSON.stringify(args);
    if (!answers.has(key)) answers.set(key, real.git(...args));
    return answers.get(key)!;
  };
  return { ...real, git };
});

const counts: Record<string, number> = {};

afterAll(() => {
  const requests = Object.values(counts).reduce((sum, count) => sum + count, 0);
  const each = Object.entries(counts).map(([name, count]) => `  ${name}: ${count} requests\n`);
  process.stdout.write(
    `${requests * FAULTS.length} fault points: ${FAULTS.length} faults at each of\n${each.join("")}`,
  );
});

it.for(STORIES)("$name ends the same whichever request fails", { timeout: 900_000 }, async (story) => {
  const { rig, event } = await begin(story);
  const { github } = rig;
  const rewind = github.checkpoint();
  github.clearRequests();
  await rig.run(event);
  const routes = github.requests().map(({ route }) => route);
  const expected = await rig.outcome();
  expect(expected.amendments.map(({ status }) => status)).toEqual(story.ends);
  counts[story.name] = routes.length;

  // Runs share nothing but GitHub, so faults that let the same writes through need only one recovery between them.
  const recovered = new Set<string>();
  await rewind();
  for (const [index, route] of routes.entries()) {
    for (const fault of FAULTS) {
      const point = `${fault} at request ${index}, ${route}`;
      const [start, now] = [github.changes().length, Date.now()];
      const end = inject(github, fault, index);
      const error = await rig.run(event).then(
        () => undefined,
        (thrown) => thrown,
      );
      expect(end(), `${point} was reached`).toBe(true);
      if (error || fault === "500" || fault === "rate limit") expect.soft(error, point).toBeInstanceOf(RunError);
      else expect.soft(await rig.outcome(), `${point}, in a run that succeeded`).toEqual(expected);

      const left = JSON.stringify(github.changes().slice(start));
      if (!recovered.has(left)) {
        recovered.add(left);
        await rig.run();
        expect.soft(await rig.outcome(), point).toEqual(expected);
      }
      if (github.changes().length > start) await rewind();
      else vi.setSystemTime(now);
    }
  }
});
