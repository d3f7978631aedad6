import { findCandidates } from "../amendments/candidates.js";
import { whyWatched } from "../amendments/checks.js";
import { propose } from "../amendments/propose.js";
import { recordApplied } from "../amendments/record.js";
import type { Amendment, State } from "../domain/amendment.js";
import type { Pattern } from "../domain/pattern.js";
import type { Reflection } from "../domain/reflection.js";
import type { ReplayResult } from "../domain/results.js";
import { measureEffects } from "../effects/effects.js";
import { sidesAround } from "../evidence/merges.js";
import { NO_PLAYBOOK_HISTORY } from "../evidence/playbook-history.js";
import { commitTree } from "../git/objects.js";
import { detectPatterns } from "../patterns/detect.js";
import { sharesEvidence } from "../patterns/identity.js";
import { loadPlaybooks } from "../playbooks/library.js";
import { listedCode, writtenRules } from "../playbooks/rules.js";
import { targetFinder } from "../playbooks/targets.js";
import { FOR_EVERY_ROLE, JOURNAL, sidesOfRule, sourceOfRule } from "../sources/lookup.js";
import { coverageOf } from "../sources/reading.js";
import { EMPTY_STATE } from "../state/file.js";
import { type Options, withoutModel } from "../workspace/options.js";
import { inCheckout, type Session } from "../workspace/session.js";
import { readLearnable } from "./detect.js";

/** What was known at one retro of the past. */
interface PastRetro {
  cycle: number;
  commit?: string;
  date?: string;
  reflections: Reflection[];
}

const MOST_RETROS = 40;

/** Runs the retro through the repository's past, as if each proposal had been merged at once. It writes nothing. */
export function replay(options: Options & { every?: number } = {}): Promise<ReplayResult> {
  return inCheckout(withoutModel(options), async (session) => {
    const logs = await readLearnable(session);
    const { engine } = session.models;
    const retros = pastRetros(logs.reflections, options.every);
    const proposedAt = new Map<string, PastRetro>();
    let state = EMPTY_STATE;
    for (const [at, retro] of retros.entries()) {
      if (at % 10 === 9) session.logger.progress(`Replaying retro ${at + 1} of ${retros.length}.`);
      state = await retroAt(retro, state, session);
      for (const { id } of state.amendments) if (!proposedAt.has(id)) proposedAt.set(id, retro);
    }
    const { reflections } = logs;
    const timeline = {
      reflections: reflections.filter(({ source }) => source === JOURNAL.name),
      history: NO_PLAYBOOK_HISTORY,
    };
    const sidesOf = (rule: Amendment) => {
      const retro = proposedAt.get(rule.id);
      // No commit holds the rule, so in a log its place is the count of what had been read.
      return sourceOfRule(rule) === JOURNAL
        ? sidesAround(retro?.reflections.length ?? 0, rule, timeline.reflections)
        : sidesOfRule(rule, retro?.date, logs, timeline);
    };
    const effects = await measureEffects(state.amendments, { reflections, sidesOf, engine });
    const rules = state.amendments.map(({ id, proposedText: rule, targetFile: file, evidenceIds = [] }, at) => {
      const { cycle = 0, date, commit } = proposedAt.get(id) ?? {};
      const { recurrences = [], verdict = "too-early" } = effects[at] ?? {};
      return {
        rule,
        file,
        cycle,
        date,
        commit,
        seenBefore: evidenceIds.length,
        learnedAgain: recurrences.length,
        recurrences,
        placeboVerdict: verdict,
      };
    });
    return {
      engine: engine.name,
      reflections: logs.reflections.length,
      retros: retros.length,
      rules,
      ...coverageOf(logs),
      warnings: session.logger.warnings,
    };
  });
}

/** A retro after every few reflections, in the order they were written. */
function pastRetros(all: Reflection[], every = Math.max(2, Math.ceil(all.length / MOST_RETROS))): PastRetro[] {
  return all
    .filter(({ order }) => (order + 1) % every === 0 || order === all.length - 1)
    .map(({ order, cycle, observed: { commit, at } }) => ({
      cycle,
      commit,
      date: at,
      reflections: all.slice(0, order + 1),
    }));
}

async function retroAt(
  { cycle, commit, date, reflections }: PastRetro,
  state: State,
  session: Session,
): Promise<State> {
  const { settings, isLog } = session;
  const { engine } = session.models;
  const inPlay = (pattern: Pattern) =>
    !whyWatched(pattern, settings) && !state.amendments.some((each) => sharesEvidence(pattern, each));
  const patterns = (await detectPatterns({ reflections, engine, state })).filter(inPlay);
  if (!patterns.length) return state;
  const tree = commit ? await commitTree(session, commit) : session.worktree;
  const playbooks = await loadPlaybooks(tree, { settings, isLog, targets: [] });
  const targetOf = targetFinder(playbooks, reflections, settings, FOR_EVERY_ROLE);
  const [rules, listed] = [writtenRules(playbooks), listedCode(playbooks)];
  const findings = await findCandidates({ patterns, inPlay, state, rules, listed, targetOf, engine });
  const context = {
    now: date ? new Date(date) : session.now,
    cycle,
    settings: { ...settings, budgetBytes: Infinity },
    canEdit: true,
    local: true,
  };
  const plan = propose({ state, playbooks }, findings, context);
  return {
    ...plan.proposed.reduce((next, amendment) => recordApplied(next, amendment, {}, context), plan.state),
    cycle,
  };
}
