import { afterAll, expect, it, vi } from "vitest";
import { memoize } from "../../src/domain/collections.js";
import { RunError } from "../../src/index.js";
import { FAULTS, inject, injectIntoReads, PASSING } from "./faults.js";
import { expectBearable, substanceOf } from "./refused.js";
import type { Outcome } from "./rig.js";
import { begin, STORIES } from "./stories.js";

// No run changes the checkout, so git is asked each thing once. Starting it would take most of the sweep's time.
vi.mock("../../src/git/run.js", async (original) => {
  const real = await original<typeof import("../../src/git/run.js")>();
  const { memoize } = await import("../../src/domain/collections.js");
  const answerTo = memoize((key: string) => {
    const [dir, args, input] = JSON.parse(key);
    return real.git({ dir, env: process.env }, args, { input: input ?? undefined });
  });
  const inspect = memoize((dir: string) => real.inspectCheckout({ dir, env: process.env }));
  const git: typeof real.git = async ({ dir }, args, { input, onData } = {}) => {
    const output = await answerTo(JSON.stringify([dir, args, input]));
    onData?.(output);
    return output;
  };
  return { ...real, git, inspectCheckout: ({ dir }) => inspect(dir) };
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
  const substance = await substanceOf(rig);
  // The same writes leave the same GitHub.
  const outcomeAfter = memoize<object, Promise<Outcome>>(() => rig.outcome());
  const outcome = () => outcomeAfter(github.changes());
  counts[story.name] = routes.length;

  // A read that fails once changes nothing and is simply repeated, so one run can suffer that at all of its reads.
  const isRead = (route: string) => route.startsWith("GET ");
  for (const fault of PASSING) {
    await rewind();
    const end = injectIntoReads(github, fault);
    await rig.run(event);
    expect.soft(end(), `${fault} struck every read`).toEqual(routes.filter(isRead));
    expect.soft(await outcome(), `${fault} at every read`).toEqual(expected);
  }

  // Runs share nothing but GitHub, so faults that let the same writes through need only one recovery between them.
  const [recovered, detoured] = [new Set<string>(), new Set<string>()];
  for (const [index, route] of routes.entries()) {
    for (const fault of FAULTS.filter((each) => !(isRead(route) && PASSING.includes(each)))) {
      await rewind();
      const point = `${fault} at request ${index}, ${route}`;
      const start = github.changes().length;
      const end = inject(github, fault, index);
      const { error, warnings = [] } = await rig.run(event).then(
        (result) => ({ ...result, error: undefined }),
        (thrown) => ({ error: thrown, warnings: undefined }),
      );
      expect(end(), `${point} was reached`).toBe(true);
      const isRefusal = fault === "refused for good";
      if (isRefusal) expectBearable({ point, route, error, warnings }, await outcome(), expected);
      // A retro goes on without its reviews and runs, and may then have no use for GitHub.
      else if (!error && /could not be read/.test(warnings.join()))
        expect.soft(github.changes(), point).toHaveLength(start);
      else if (error || fault === "500" || fault === "rate limit") expect.soft(error, point).toBeInstanceOf(RunError);
      else expect.soft(await outcome(), `${point}, in a run that succeeded`).toEqual(expected);

      // A refusal may have led another way, such as to an issue or to the state branch.
      const left = JSON.stringify(github.changes().slice(start));
      if (!recovered.has(left) && !(isRefusal && detoured.has(left))) {
        (isRefusal ? detoured : recovered).add(left);
        await rig.run();
        if (isRefusal) expect.soft(await substanceOf(rig), point).toEqual(substance);
        else expect.soft(await outcome(), point).toEqual(expected);
      }
    }
  }
});
