import { idsInPlaybooks } from "../amendments/namesakes.js";
import { proposedMoment } from "../amendments/waits.js";
import type { PlanContext, Work } from "../amendments/work.js";
import { type Amendment, isInForce, isPending } from "../domain/amendment.js";
import { unique } from "../domain/collections.js";
import type { FileTree } from "../domain/files.js";
import { isPlaybookPath } from "../domain/paths.js";
import { markMerge, type Timeline } from "../evidence/merges.js";
import { orWithoutHistory } from "../evidence/past.js";
import { NO_PLAYBOOK_HISTORY, type PlaybookHistory, readPlaybookHistory } from "../evidence/playbook-history.js";
import { ignoredAmong } from "../git/ignored.js";
import { findRename } from "../git/renames.js";
import { type Playbooks, withFiles } from "../playbooks/library.js";
import { INSTRUCTION_FILES } from "../playbooks/names.js";
import { type TargetFinder, targetFinder } from "../playbooks/targets.js";
import { FOR_EVERY_ROLE } from "../sources/lookup.js";
import type { Reading } from "../sources/reading.js";
import { decode, type Decoded } from "../text/encoding.js";
import { learnable } from "./evidence.js";
import { loadWithMovedRules } from "./moved-rules.js";
import type { Loaded, Session, StateSession } from "./session.js";

/** The amendments, their playbooks and the clock: enough to catch up with what people did, but not to plan. */
export interface Ground extends Loaded {
  playbooks: Playbooks;
  renames: Map<string, string>;
  /** Of the logs alone. */
  timeline: Timeline;
  context: PlanContext;
}

/** All that a plan is made from. */
export interface World extends Ground {
  /** All that was read, and what of that there is to learn from. */
  all: Reading;
  reading: Reading;
  targetOf: TargetFinder;
}

/** Reviews and failed runs take many requests, so only a run that looks for patterns or gives verdicts reads `all`. */
export async function gather(session: StateSession, sources: "logs" | "all", known?: Ground): Promise<World> {
  const { settings } = session;
  const ground = known ?? (await groundOf(session));
  const all = await (sources === "all" ? session.allSources() : session.logs());
  const hasCycles = ground.timeline.reflections.length > 0 || !!all.pulls?.length;
  const commitTimes = hasCycles ? [] : all.occasions?.map(({ at }) => at);
  return {
    ...ground,
    all,
    reading: sources === "all" ? learnable(all, settings) : all,
    targetOf: targetFinder(ground.playbooks, all.reflections, settings, FOR_EVERY_ROLE),
    context: { ...ground.context, pulls: all.pulls, commitTimes },
  };
}

export async function groundOf(session: StateSession, loaded = session.loaded): Promise<Ground> {
  const { settings } = session;
  const { tree, state, canEdit } = loaded;
  const logs = await session.logs();
  const current = state.amendments.filter((each) => isPending(each) || isInForce(each));
  const targets = unique(current.map((each) => each.targetFile));
  const renames = new Map<string, string>();
  for (const path of targets.filter((each) => isPlaybookPath(each) && !tree.paths.has(each))) {
    const renamed = await findRename(session, path, (each) => tree.paths.has(each));
    if (renamed !== undefined && isPlaybookPath(renamed)) renames.set(path, renamed);
  }
  const filesOf = (amendments: readonly Amendment[]) =>
    unique(amendments.flatMap(({ targetFile }) => [targetFile, renames.get(targetFile) ?? targetFile]));
  const withRules = await loadWithMovedRules(session, loaded, {
    targets: filesOf(current.filter(({ lines }) => !lines)),
    // What GitHub has is tracked, whatever the checkout makes of it.
    ignoredAmong: (paths) =>
      ignoredAmong(session, session.host.local ? paths : paths.filter((path) => !tree.paths.has(path))),
  });
  const repaired = filesOf(current.filter(({ lines }) => lines)).filter(
    (path) => isPlaybookPath(path) && !withRules.files.has(path),
  );
  const playbooks = withFiles(
    withRules,
    await readPlain(
      tree,
      repaired.filter((path) => !session.isLog(path)),
    ),
  );
  for (const [path, { flaw }] of playbooks.files)
    if (flaw) session.logger.warn(`${path}:${flaw.line} ${flaw.cause}, so it may be misread. ${flaw.fix}.`);

  const cycle = state.amendments.reduce(
    (most, each) => Math.max(most, proposedMoment(each).cycle, each.appliedCycle ?? 0),
    Math.max(logs.clock, state.cycle ?? 0),
  );
  const cycleAt = (time: string) =>
    (logs.reflections.find(({ observed }) => Date.parse(observed.at ?? "") > Date.parse(time))?.cycle ?? cycle + 1) - 1;
  const history = targets.length ? await playbookHistory(session, { playbooks, state }) : NO_PLAYBOOK_HISTORY;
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
  return { ...loaded, playbooks, renames, timeline, context };
}

async function readPlain(tree: FileTree, paths: readonly string[]): Promise<Playbooks["files"]> {
  const files = new Map<string, Decoded>();
  for (const path of paths.filter((each) => tree.paths.has(each) && !tree.links.has(each)))
    files.set(path, decode(await tree.read(path)));
  return files;
}

/** Of the playbooks that there are, and of those that ever held a rule of ours. */
export async function playbookHistory(session: Session, { playbooks, state }: Work): Promise<PlaybookHistory> {
  const former = state.amendments.flatMap(({ targetFile, merge }) => [targetFile, merge?.file ?? ""]);
  const paths = unique([...INSTRUCTION_FILES, ...playbooks.files.keys(), ...former]).filter(isPlaybookPath);
  const { past } = await session.logs();
  if (!past) return NO_PLAYBOOK_HISTORY;
  return orWithoutHistory(
    readPlaybookHistory(past, paths, session.settings.limits),
    NO_PLAYBOOK_HISTORY,
    session.logger,
  );
}
