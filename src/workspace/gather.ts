import { idsInPlaybooks } from "../amendments/namesakes.js";
import { proposedMoment } from "../amendments/waits.js";
import type { PlanContext } from "../amendments/work.js";
import { isLiveRule, isPending } from "../domain/amendment.js";
import { unique } from "../domain/collections.js";
import { isPlaybookPath } from "../domain/paths.js";
import { markMerge, type Timeline } from "../effects/merges.js";
import { type Activity, activityIn } from "../effects/pulls.js";
import { orWithoutHistory } from "../evidence/past.js";
import { NO_PLAYBOOK_HISTORY, type PlaybookHistory, readPlaybookHistory } from "../evidence/playbook-history.js";
import { ignoredAmong } from "../git/ignored.js";
import { findRename } from "../git/renames.js";
import type { Playbooks } from "../playbooks/library.js";
import { INSTRUCTION_FILES } from "../playbooks/names.js";
import { type TargetFinder, targetFinder } from "../playbooks/targets.js";
import { logFinder } from "../sources/logs/discovery.js";
import { learnable, readAllSources } from "./activity.js";
import type { Logs } from "./evidence.js";
import { loadWithMovedRules } from "./moved-rules.js";
import type { Loaded, Session } from "./session.js";

/** All that a plan is made from. */
export interface World extends Loaded {
  logs: Logs;
  /** Of the logs alone. */
  timeline: Timeline;
  /** Empty until `withActivity` has read it. */
  activity: Activity;
  playbooks: Playbooks;
  renames: Map<string, string>;
  targetOf: TargetFinder;
  context: PlanContext;
}

/** `given` stands in for what is stored. */
export async function gather(session: Session, given?: Loaded): Promise<World> {
  const loaded = given ?? (await session.load());
  const { tree, state, settings, canEdit } = loaded;
  const logs = await session.logs(settings);

  const targets = unique(
    state.amendments.filter((each) => isPending(each) || isLiveRule(each)).map((each) => each.targetFile),
  );
  const renames = new Map<string, string>();
  for (const path of targets.filter((each) => isPlaybookPath(each) && !tree.paths.has(each))) {
    const renamed = await findRename(session.dir, path, (each) => tree.paths.has(each));
    if (renamed !== undefined && isPlaybookPath(renamed)) renames.set(path, renamed);
  }
  const finder = logFinder(settings);
  const isLog = (path: string) => finder.logAt(path) !== undefined;
  const playbooks = await loadWithMovedRules(loaded, session.worktree, {
    settings,
    isLog,
    targets: [...targets, ...renames.values()],
    // What GitHub has is tracked, whatever the checkout makes of it.
    ignoredAmong: (paths) =>
      ignoredAmong(session, session.host.local ? paths : paths.filter((path) => !tree.paths.has(path))),
  });

  const cycle = state.amendments.reduce(
    (most, each) => Math.max(most, proposedMoment(each).cycle, each.appliedCycle ?? 0),
    Math.max(logs.clock, state.cycle ?? 0),
  );
  const cycleAt = (time: string) =>
    (logs.reflections.find(({ observed }) => Date.parse(observed.at ?? "") > Date.parse(time))?.cycle ?? cycle + 1) - 1;
  const history = targets.length
    ? await playbookHistory(session, { logs, playbooks, state, settings })
    : NO_PLAYBOOK_HISTORY;
  const timeline = { reflections: logs.reflections, head: logs.head, history };
  const context: PlanContext = {
    now: session.now,
    cycle,
    cycleAt,
    takenIds: new Set([...idsInPlaybooks(playbooks), ...loaded.branchIds]),
    markMerge: (rule, at) => markMerge(rule, at, timeline),
    settings,
    canEdit,
    local: session.host.local,
  };
  return {
    ...loaded,
    logs,
    timeline,
    activity: { reflections: [], pulls: [] },
    playbooks,
    renames,
    targetOf: targetFinder(playbooks, logs.reflections, settings),
    context,
  };
}

/** The world with its reviews and failed runs, for a run that looks for patterns or gives verdicts. */
export async function withActivity(session: Session, world: World): Promise<World> {
  const { playbooks, settings, context } = world;
  const all = await readAllSources(session, settings);
  const logs = learnable(all, settings);
  const activity = activityIn(all);
  return {
    ...world,
    logs,
    activity,
    targetOf: activity.reflections.length ? targetFinder(playbooks, all.reflections, settings) : world.targetOf,
    context: { ...context, pulls: activity.pulls },
  };
}

/** Of the playbooks that there are, and of those that ever held a rule of ours. */
export async function playbookHistory(
  { logger }: Session,
  { logs, playbooks, state, settings }: Pick<World, "logs" | "playbooks" | "state" | "settings">,
): Promise<PlaybookHistory> {
  const former = state.amendments.flatMap(({ targetFile, merge }) => [targetFile, merge?.file ?? ""]);
  const paths = unique([...INSTRUCTION_FILES, ...playbooks.files.keys(), ...former]).filter(isPlaybookPath);
  if (!logs.past) return NO_PLAYBOOK_HISTORY;
  return orWithoutHistory(readPlaybookHistory(logs.past, paths, settings.limits), NO_PLAYBOOK_HISTORY, logger);
}
