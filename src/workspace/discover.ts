import { type Candidate, findCandidates, type Findings, findRequested } from "../amendments/candidates.js";
import { whyWatched } from "../amendments/checks.js";
import { reviewCandidates } from "../amendments/model-review.js";
import { mostPromising, type WatchedLesson, watchedPatterns } from "../amendments/watched.js";
import type { Work } from "../amendments/work.js";
import type { Pattern } from "../domain/pattern.js";
import type { LessonRequest } from "../domain/request.js";
import type { Usage } from "../domain/usage.js";
import type { Effect } from "../effects/effects.js";
import { laterThanLine } from "../effects/merges.js";
import { findDeleted } from "../git/renames.js";
import { type DetectInput, detectPatterns } from "../patterns/detect.js";
import { textOf } from "../playbooks/library.js";
import { writtenRules } from "../playbooks/rules.js";
import { explainEmpty } from "../sources/source.js";
import { playbookHistory, type World } from "./gather.js";
import { modelsFor } from "./models.js";
import type { Session } from "./session.js";
import { effectsIn } from "./standing.js";

export interface Discovery extends Findings {
  patterns: Pattern[];
  /** The candidates that people asked for. */
  requested: Candidate[];
  effects: Effect[];
  /** What produced the patterns and the wording. */
  engine: string;
  usage?: Usage;
}

export interface DiscoverOptions {
  /** False puts no pattern in play but those that are asked for. */
  isRetro?: boolean;
  requests?: readonly LessonRequest[];
  /** How many decisions the same run carries out. */
  decisions?: number;
}

/** The candidates and enrich steps of a retro. */
export async function discover(
  session: Session,
  world: World,
  { isRetro = true, requests = [], decisions = 0 }: DiscoverOptions = {},
): Promise<Discovery> {
  const { logs, state, settings, playbooks, targetOf, context } = world;
  if (!logs.reflections.length) session.logger.warn(explainEmpty(logs));
  const { engine, chat } = modelsFor(session, settings);
  const patterns = await detectPatterns({ reflections: logs.reflections, engine, state, files: filesIn(session) });
  const inPlay = (pattern: Pattern) => isRetro && !whyWatched(pattern, settings);
  const rules = writtenRules(playbooks);
  const effects = await effectsIn(session, world, state);
  const input = { patterns, inPlay, state, rules, targetOf, engine };
  const findings = await findCandidates(input);
  const requested = await findRequested(requests, input);
  const found = { ...findings, requested, patterns, effects, engine: engine.name };
  if (!chat) return { ...found, candidates: await withSightingsSince(findings.candidates, session, world) };

  const drafts = [...requested.filter(leavesWordingOpen), ...findings.candidates].map((each) => ({
    ...each,
    engine: engine.nameFor(each.pattern.evidence.map(({ passageId }) => passageId)),
  }));
  const wanted = ({ pattern, request }: Candidate) =>
    request !== undefined || (inPlay(pattern) && !requested.some((each) => each.pattern === pattern));
  const { candidates, credit } = await reviewCandidates(
    { ...findings, candidates: drafts.filter(wanted), inPlay: () => true, state, rules, decisions, context },
    chat,
  );
  const reviewed = (draft: Candidate) =>
    candidates.find(({ pattern, request }) => pattern === draft.pattern && request === draft.request) ?? draft;
  return {
    ...found,
    candidates: await withSightingsSince(findings.candidates.map(reviewed), session, world),
    requested: requested.map(reviewed),
    engine: engine.name + credit,
    usage: { ...chat.usage },
  };
}

/** A model does not touch a person's own words, nor those for which they overruled the safety check. */
const leavesWordingOpen = ({ request }: Candidate) =>
  request?.type === "propose" && request.text === undefined && !request.allowUnsafe;

/** The lessons for the dashboard, once a plan has led to `work`. */
export async function watchedLessons(
  session: Session,
  { settings, targetOf, context }: World,
  found: readonly Pattern[],
  { state, playbooks }: Work,
): Promise<WatchedLesson[]> {
  const { candidates } = await findCandidates({
    patterns: watchedPatterns(found, state, settings),
    inPlay: () => true,
    state,
    rules: writtenRules(playbooks),
    targetOf,
    engine: modelsFor(session, settings).engine,
  });
  return mostPromising(candidates, state, context);
}

/** Counts, for each lesson that a playbook covers, the episodes that came after that rule. */
async function withSightingsSince(candidates: Candidate[], session: Session, world: World): Promise<Candidate[]> {
  if (!candidates.some(({ covered }) => covered)) return candidates;
  const timeline = { ...world.timeline, history: await playbookHistory(session, world) };
  return candidates.map((candidate) => {
    const { covered, pattern } = candidate;
    if (!covered) return candidate;
    const line = textOf(world.playbooks, covered.file).split("\n")[covered.line - 1] ?? "";
    const cited = timeline.reflections.filter(({ id }) => pattern.evidence.some((each) => each.id === id));
    return { ...candidate, seenSinceCovered: cited.filter(laterThanLine(line, timeline)).length };
  });
}

export const filesIn = ({ dir, worktree }: Session): DetectInput["files"] => ({
  paths: worktree.paths,
  deleted: (names) => findDeleted(dir, names),
});
