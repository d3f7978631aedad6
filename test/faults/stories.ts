import { recurring } from "../support/builders.js";
import { LOG_FILE, lintLog, STATE_FILE } from "../support/lint-log.js";
import type { WorkflowEvent } from "../support/github/index.js";
import { failedLint, many, NO_LOG, withoutChangeset } from "../support/pulls.js";
import { type Rig, type RigOptions, startRig } from "./rig.js";

/** One run worth disturbing. */
export interface Story {
  name: string;
  options: RigOptions;
  /** Brings GitHub to the moment before the run, and gives the run's event unless it is scheduled. */
  prepare(rig: Rig): Promise<WorkflowEvent | undefined>;
  /** The amendments' statuses after it. */
  ends: string[];
}

const nothing = async () => undefined;

async function approval({ run, github }: Rig) {
  await run();
  return github.writer.comment(1, "/approve-amendment");
}

async function rollback(rig: Rig) {
  await rig.run(await approval(rig));
  return rig.github.writer.comment(1, "/rollback-amendment It did not help");
}

async function merge({ run, github }: Rig) {
  await run();
  return github.writer.merge(1);
}

async function reminder({ run, github, pull }: Rig) {
  await run();
  await github.writer.push({ [LOG_FILE]: lintLog(8) });
  await pull();
  return undefined;
}

async function rewording({ run, github }: Rig) {
  await run();
  return github.writer.comment(1, "/modify-amendment Lint every branch.");
}

async function twoDecisions({ run, github }: Rig) {
  await run();
  await github.writer.comment(1, "/reject-amendment CI does it");
  return github.writer.comment(2, "/approve-amendment");
}

async function lostState(rig: Rig) {
  await rig.run();
  await rig.run(await rig.github.writer.comment(1, "/reject-amendment --never CI does it"));
  await rig.github.writer.push({ [STATE_FILE]: null });
  return undefined;
}

async function reviewsAndRuns({ github: { activity } }: Rig) {
  activity.open(many(3, (at) => ({ ...withoutChangeset(at), ...failedLint() })));
  // So that both ways of reading a run's steps are tried.
  activity.runs.mayRead.checks = false;
  return undefined;
}

/** A command on a dashboard that shows one watched lesson. */
const onDashboard =
  (command: string, argument: string) =>
  async ({ run, github, watched }: Rig) => {
    await run();
    return github.writer.comment(1, `${command} ${(await watched())[0]} ${argument}`);
  };

const watching = { delivery: "issue", settings: { minConfidence: 1 } } as const;
const issue = { delivery: "issue" } as const;
const twoLessons = {
  [LOG_FILE]: recurring([
    ["dev", "lint"],
    ["qa", "cents"],
  ]),
};
const guarded = { protectedBranch: true };

export const STORIES: Story[] = [
  { name: "retro by issue", options: issue, prepare: nothing, ends: ["pending"] },
  { name: "retro by PR", options: {}, prepare: nothing, ends: ["pending"] },
  { name: "approval by issue", options: issue, prepare: approval, ends: ["approved"] },
  { name: "approval by PR", options: { settings: { draft: true } }, prepare: approval, ends: ["approved"] },
  { name: "rollback by issue", options: issue, prepare: rollback, ends: ["rolled_back"] },
  { name: "rollback by PR", options: {}, prepare: rollback, ends: ["rolled_back"] },
  { name: "rewording", options: {}, prepare: rewording, ends: ["pending"] },
  {
    name: "two decisions",
    options: { ...issue, files: twoLessons },
    prepare: twoDecisions,
    ends: ["rejected", "approved"],
  },
  { name: "lost state", options: issue, prepare: lostState, ends: ["rejected"] },
  { name: "merge by a person", options: {}, prepare: merge, ends: ["approved"] },
  { name: "reminder", options: { settings: { remindDays: 0 } }, prepare: reminder, ends: ["pending"] },
  {
    name: "proposal by comment",
    options: watching,
    prepare: onDashboard("/propose-amendment", "Lint every branch first."),
    ends: ["pending"],
  },
  {
    name: "dismissal by comment",
    options: watching,
    prepare: onDashboard("/reject-amendment", "CI does it"),
    ends: ["rejected"],
  },
  {
    name: "retro on reviews and runs",
    options: { ...issue, files: NO_LOG, settings: { learnFrom: ["reviews", "ci"] } },
    prepare: reviewsAndRuns,
    ends: ["pending", "pending"],
  },
  { name: "protected retro", options: guarded, prepare: nothing, ends: ["pending"] },
  { name: "protected approval", options: { ...guarded, ...issue }, prepare: approval, ends: ["pending"] },
  { name: "protected rollback", options: guarded, prepare: rollback, ends: ["pending", "approved"] },
];

export async function begin({ options, prepare }: Story) {
  const rig = await startRig(options);
  return { rig, event: await prepare(rig) };
}
