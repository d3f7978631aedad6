import { pass, type RigOptions, startRig } from "../faults/rig.js";
import type { PullSpec } from "../support/github/activity.js";
import { NO_LOG } from "../support/pulls.js";

export const DAY = 86_400_000;

/** A repository with no log that learns from one source. */
export async function learningFrom(source: string, specs: PullSpec[], { settings, files, ...more }: RigOptions = {}) {
  const rig = await startRig({
    delivery: "issue",
    files: { ...NO_LOG, ...files },
    settings: { learnFrom: source.split(","), ...settings },
    ...more,
  });
  const { activity } = rig.github;
  activity.open(specs);
  return {
    ...rig,
    activity,
    /** Some days pass, at the end of which these pull requests are opened. */
    later(days: number, added: PullSpec[] = []) {
      pass(days * DAY);
      activity.open(added);
    },
    dashboard: async (): Promise<string> => (await rig.github.dashboards()).at(-1).body,
  };
}
