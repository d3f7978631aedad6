import { proposedMoment } from "../amendments/waits.js";
import type { PlanContext } from "../amendments/work.js";
import { isLiveRule, isPending } from "../domain/amendment.js";
import { unique } from "../domain/collections.js";
import { isPlaybookPath } from "../domain/paths.js";
import { findRename } from "../git/renames.js";
import { loadPlaybooks, type Playbooks } from "../playbooks/library.js";
import { type TargetFinder, targetFinder } from "../playbooks/targets.js";
import { logFinder } from "../sources/logs/discovery.js";
import type { Logs } from "../sources/logs/read.js";
import type { Loaded, Session } from "./session.js";

/** All that a plan is made from. */
export interface World extends Loaded {
  logs: Logs;
  playbooks: Playbooks;
  renames: Map<string, string>;
  targetOf: TargetFinder;
  context: PlanContext;
}

export async function gather(session: Session): Promise<World> {
  const loaded = await session.load();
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
  const playbooks = await loadPlaybooks(tree, { settings, isLog, targets: [...targets, ...renames.values()] });

  const cycle = state.amendments.reduce(
    (most, each) => Math.max(most, proposedMoment(each).cycle, each.appliedCycle ?? 0),
    Math.max(logs.clock, state.cycle ?? 0),
  );
  const cycleAt = (time: string) =>
    (logs.reflections.find(({ enteredAt = "" }) => Date.parse(enteredAt) > Date.parse(time))?.cycle ?? cycle + 1) - 1;
  const context = { now: session.now, cycle, cycleAt, settings, canEdit, local: session.host.local };
  return {
    ...loaded,
    logs,
    playbooks,
    renames,
    targetOf: targetFinder(playbooks, logs.reflections, settings),
    context,
  };
}
