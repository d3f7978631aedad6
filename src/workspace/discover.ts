import { type Candidate, findCandidates, type Findings } from "../amendments/candidates.js";
import { whyWatched } from "../amendments/checks.js";
import { reviewCandidates } from "../amendments/model-review.js";
import type { Pattern } from "../domain/pattern.js";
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
  effects: Effect[];
  /** What produced the patterns and the wording. */
  engine: string;
  usage?: Usage;
}

export interface DiscoverOptions {
  /** Puts a watched pattern in play. */
  onlyId?: string;
  /** How many decisions the same run carries out. */
  decisions?: number;
}

/** The candidates and enrich steps of a retro. */
export async function discover(
  session: Session,
  world: World,
  { onlyId, decisions = 0 }: DiscoverOptions = {},
): Promise<Discovery> {
  const { logs, state, settings, playbooks, targetOf, context } = world;
  if (!logs.reflections.length) session.logger.warn(explainEmpty(logs));
  const { engine, chat } = modelsFor(session, settings);
  const patterns = await detectPatterns({ reflections: logs.reflections, engine, state, files: filesIn(session) });
  const inPlay = (pattern: Pattern) => pattern.id === onlyId || !whyWatched(pattern, settings);
  const rules = writtenRules(playbooks);
  const effects = await effectsIn(session, world, state);
  const findings = { ...(await findCandidates({ patterns, inPlay, state, rules, targetOf, engine })), effects };
  if (!chat)
    return {
      ...findings,
      candidates: await withSightingsSince(findings.candidates, session, world),
      patterns,
      engine: engine.name,
    };

  const drafts = findings.candidates.map((each) => ({
    ...each,
    engine: engine.nameFor(each.pattern.evidence.map(({ passageId }) => passageId)),
  }));
  const wanted = (pattern: Pattern) => (onlyId === undefined ? inPlay(pattern) : pattern.id === onlyId);
  const { candidates, credit } = await reviewCandidates(
    { ...findings, candidates: drafts, inPlay: wanted, state, rules, decisions, context },
    chat,
  );
  return {
    ...findings,
    candidates: await withSightingsSince(candidates, session, world),
    patterns,
    engine: engine.name + credit,
    usage: { ...chat.usage },
  };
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
