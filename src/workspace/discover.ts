import { type Candidate, findCandidates, type Findings, findRequested } from "../amendments/candidates.js";
import { whyWatched } from "../amendments/checks.js";
import { notTakenIn, stillApplies, withHandedLessons } from "../amendments/handover.js";
import type { Rewrite } from "../amendments/record.js";
import { type Audit, undismissed, unproposed } from "../amendments/repairs.js";
import { rewritesFor } from "../amendments/rewrites.js";
import { unheededRules } from "../amendments/unheeded.js";
import { mostPromising, watchedPatterns } from "../amendments/watched.js";
import type { Work } from "../amendments/work.js";
import { unique, uniqueBy } from "../domain/collections.js";
import { RunError } from "../domain/errors.js";
import { isFindingId, type ListedFinding } from "../domain/finding.js";
import { type Handover, withUnsafeEntries } from "../domain/handover.js";
import type { Pattern } from "../domain/pattern.js";
import type { Proposal } from "../domain/proposal.js";
import type { LessonRequest } from "../domain/request.js";
import type { Usage } from "../domain/usage.js";
import { laterThanLine } from "../evidence/merges.js";
import { findPattern } from "../patterns/identity.js";
import { textOf, withFiles } from "../playbooks/library.js";
import { listedCode, writtenRules } from "../playbooks/rules.js";
import { passedOver } from "../playbooks/visibility.js";
import type { Outlook } from "../render/dashboard.js";
import { explainEmpty } from "../sources/reading.js";
import { unapprovedIds, withoutUnapproved } from "../amendments/unapproved.js";
import { playbookHistory, type World } from "./gather.js";
import { handoverIn } from "./handover.js";
import { checksFor } from "./new-checks.js";
import { findPatterns, type FoundPatterns } from "./patterns.js";
import type { Session } from "./session.js";
import { auditIn, repairsFor } from "./stale.js";
import { measure, type Measured } from "./standing.js";
import { readReferred, type Referred } from "./written-rules.js";

export interface Discovery extends Findings, Measured, FoundPatterns {
  /** The candidates that people asked for. */
  requested: Candidate[];
  rewrites: Rewrite[];
  /** Read only if there is a chore to look for. */
  referred?: Referred;
  /** What the playbooks name that is gone, but for what was dismissed. */
  findings: ListedFinding[];
  /** Undefined if there was none. */
  audit: Audit | undefined;
  /** The files that the findings stand in. */
  files?: Audit["files"];
  /** Those that come from no pattern. */
  proposals: Proposal[];
  /** What an agent's retro left for this one, and the state has no record of. */
  handover: Handover;
  usage?: Usage;
}

export interface DiscoverOptions {
  /** False puts no pattern in play but those that are asked for. */
  isRetro?: boolean;
  requests?: readonly LessonRequest[];
  /** False gives no warning where there is no reflection. */
  expectsLog?: boolean;
}

/** The candidates and enrich steps of a retro. */
export async function discover(
  session: Session,
  world: World,
  { isRetro = true, requests = [], expectsLog = true }: DiscoverOptions = {},
): Promise<Discovery> {
  const { reading, state, playbooks, targetOf } = world;
  const { settings } = session;
  const asked = requests.map(({ patternId }) => patternId).filter(isFindingId);
  const forLessons = requests.filter(({ patternId }) => !isFindingId(patternId));
  const audit = isRetro || asked.length ? await auditIn(session, world) : undefined;
  const findings = undismissed(audit?.findings ?? [], state);
  // Most repositories keep no log. Only one that is empty, or having nothing at all to read, is worth a warning.
  const needsNoLog = !reading.files.length && !!reading.occasions?.length;
  if (expectsLog && !needsNoLog && !reading.reflections.length && !findings.length && !asked.length)
    session.logger.warn(explainEmpty(reading));
  const { engine, chat } = session.models;
  const hidden = session.options.withoutOutsiders ? unapprovedIds(state) : new Set();
  const rules = writtenRules(playbooks).filter(({ amendmentId }) => !hidden.has(amendmentId));
  const { reflections } = reading;
  const handover = notTakenIn(await handoverIn(world.tree, session.logger), state);
  const search = { reflections, state: withUnsafeEntries(state, handover), writtenRules: () => Promise.resolve(rules) };
  const own = await findPatterns(session, search);
  const found = { ...own, patterns: withHandedLessons(own.patterns, handover.lessons, rules, own.unsafeEntries) };
  const inPlay = (pattern: Pattern) => isRetro && !whyWatched(pattern, settings);
  // An answer on the dashboard is final, so it must not rest on half a reading.
  if (reading.isCutShort && forLessons.some(({ patternId }) => !findPattern(found.patterns, patternId)))
    throw new RunError(
      "A lesson was asked for that may be in what GitHub did not let us read. The next run tries again.",
    );
  const { effects, breaches } = await measure(session, world, state);
  const referred = found.patterns.some(({ remedy }) => remedy)
    ? await readReferred(world.tree, playbooks, session.worktree.ignored)
    : undefined;
  const listed = [...listedCode(playbooks), ...(referred?.lines ?? [])];
  const input = { patterns: found.patterns, inPlay, state, rules, listed, targetOf, engine };
  const { candidates, overtaken } = await findCandidates(input);
  if (candidates.some(({ pattern, target }) => !target && inPlay(pattern)))
    for (const warning of passedOver(playbooks)) session.logger.warn(warning);
  const told = session.options.withoutOutsiders ? withoutUnapproved(state) : state;
  const rewrites =
    chat && isRetro ? await rewritesFor({ ...world, state: told, candidates, effects }, chat, session.logger) : [];
  const sighted = await withSightingsSince(candidates, session, {
    ...world,
    playbooks: withFiles(playbooks, referred?.files),
  });
  const handed = handover.changes.filter((each) => stillApplies(each, state, rules));
  const repairs = audit && isRetro ? await repairsFor(session, world, audit, asked) : [];
  const proposals = isRetro ? [...handed, ...repairs] : [];
  const checks = isRetro ? await checksFor(session, world, { candidates: sighted, effects, rules, proposals }) : [];
  return {
    ...found,
    candidates: sighted,
    overtaken,
    requested: await findRequested(forLessons, input),
    effects,
    breaches,
    rewrites,
    referred,
    findings,
    audit,
    files: audit?.files,
    proposals: uniqueBy([...proposals, ...checks], (each) => each.key ?? each),
    handover,
    usage: chat && { ...chat.usage },
  };
}

/** What the dashboard shows besides the state, once a plan has led to `work`. */
export async function outlookOf(
  session: Session,
  { targetOf, context, timeline, all }: World,
  found: Discovery,
  work: Work,
): Promise<Outlook> {
  const { state, playbooks } = work;
  const rules = writtenRules(playbooks);
  const undecided = found.candidates.filter(({ similar }) => similar).map(({ pattern }) => pattern);
  const { candidates } = await findCandidates({
    patterns: unique([...undecided, ...watchedPatterns(found.patterns, state, session.settings)]),
    inPlay: () => true,
    state,
    rules,
    listed: [...listedCode(playbooks), ...(found.referred?.lines ?? [])],
    targetOf,
    engine: session.models.engine,
  });
  return {
    watched: mostPromising(candidates, state, context),
    unheeded: unheededRules(all.reflections, [...found.candidates, ...candidates], rules),
    effects: found.effects,
    broken: (await found.breaches())?.rules,
    findings: session.settings.history ? found.audit && unproposed(found.audit, work) : [],
    head: timeline.head,
  };
}

/** Finds, for each lesson that a playbook covers, the episodes that came after that rule. */
async function withSightingsSince(candidates: Candidate[], session: Session, world: World): Promise<Candidate[]> {
  if (!candidates.some(({ covered }) => covered)) return candidates;
  const timeline = { ...world.timeline, history: await playbookHistory(session, world) };
  return candidates.map((candidate) => {
    const { covered, pattern } = candidate;
    if (!covered) return candidate;
    const line = textOf(world.playbooks, covered.file).split("\n")[covered.line - 1] ?? "";
    const cited = world.reading.reflections.filter(({ id }) => pattern.evidence.some((each) => each.id === id));
    const later = new Set(cited.filter(laterThanLine(line, timeline)).map(({ id }) => id));
    return { ...candidate, sinceCovered: pattern.evidence.filter(({ id }) => later.has(id)) };
  });
}
