import type { Candidate } from "../amendments/candidates.js";
import { objectionFromKey } from "../amendments/checks.js";
import {
  type Argued,
  arguedByChores,
  arguedByModel,
  checkProposals,
  choreDrafts,
  isChecked,
  wordsOf,
} from "../amendments/enforcement.js";
import { orphanRemovals } from "../amendments/kept-checks.js";
import { compile } from "../checks/compile.js";
import { CALLS_FOR_CHECKS, provedChecks, type Tried } from "../checks/drafting.js";
import type { Draft } from "../checks/questions.js";
import { isPending } from "../domain/amendment.js";
import { uniqueBy } from "../domain/collections.js";
import { messageOf } from "../domain/errors.js";
import type { Proposal } from "../domain/proposal.js";
import type { Effect } from "../effects/effects.js";
import type { PlaybookHistory } from "../evidence/playbook-history.js";
import { descendantsOf } from "../git/graph.js";
import { textOf } from "../playbooks/library.js";
import type { WrittenRule } from "../playbooks/rules.js";
import { essenceOf } from "../text/tokens.js";
import { backTest } from "./checks.js";
import { playbookHistory, type World } from "./gather.js";
import type { Session } from "./session.js";

const COMMITS_TESTED = 300;
/** With fewer there is too little to prove a check on, so no model is asked. */
const FEWEST_COMMITS = 50;

export interface Found {
  candidates: readonly Candidate[];
  effects: readonly Effect[];
  rules: readonly WrittenRule[];
  /** What else the retro proposes without a pattern. */
  proposals: readonly Proposal[];
}

/** The checks to add for rules that are still broken, and to remove for rules that are gone. */
export async function checksFor(session: Session, world: World, found: Found): Promise<Proposal[]> {
  const removals = orphanRemovals(world);
  try {
    const drafts = choreDrafts(found, found.rules, world.state).filter((each) => !isChecked(each, world));
    const tried = await tryOut(
      session,
      world,
      drafts.filter(({ check }) => check.also),
    );
    const chores = drafts.map((draft) =>
      arguedByChores(
        draft,
        tried.find(({ check }) => check === draft.check),
      ),
    );
    const own = [...removals, ...checkProposals(chores, world)];
    const written = hasRoom(session, world, own, found) ? await modelsChecks(session, world, found) : [];
    return [...removals, ...checkProposals([...chores, ...written], world)];
  } catch (error) {
    session.logger.warn(`No check could be worked out: ${messageOf(error)}`);
    return removals;
  }
}

function hasRoom({ settings }: Session, { state, context }: World, own: readonly Proposal[], found: Found): boolean {
  const count = (all: readonly Proposal[]) => all.filter((each) => !objectionFromKey(each, state, context)).length;
  const pending = state.amendments.filter(isPending).length + count([...own, ...found.proposals]);
  return pending < settings.maxPending && count(own) < settings.maxPerRetro;
}

/** These are a retro's last calls, so they take only what the reading of logs has left. */
async function modelsChecks(session: Session, world: World, { rules, effects }: Found): Promise<Argued[]> {
  const { logger, settings, models } = session;
  const { chat } = models;
  if (!chat || chat.usage.calls + CALLS_FOR_CHECKS > settings.maxModelCalls) return [];
  const isEligible = ({ amendmentId }: WrittenRule) =>
    amendmentId === undefined || effects.some(({ id, verdict }) => id === amendmentId && verdict === "ignored");
  const { generated, paths } = world.playbooks;
  const originals = uniqueBy(
    rules.filter(({ file }) => !generated.get(file)?.source),
    ({ passage, folder }) => `${folder ?? ""} ${essenceOf(passage)}`,
  );
  if (!originals.some(isEligible) || (await playbookHistory(session, world)).graph.size < FEWEST_COMMITS) return [];
  const tools = { chat, logger, paths, isEligible, wordsOf };
  const proved = await provedChecks(originals, { ...tools, backTest: (drafts) => tryOut(session, world, drafts) });
  return proved.map((each) => arguedByModel(each, chat.name));
}

/** Back-tests all the drafts in one pass. */
async function tryOut(session: Session, world: World, drafts: readonly Draft[]): Promise<Tried[]> {
  if (!drafts.length) return [];
  const history = await playbookHistory(session, world);
  const checks = drafts.map(({ check }, at) => compile({ ...check, id: String(at) }));
  const commits = await backTest(session, checks, { most: COMMITS_TESTED, tip: world.timeline.head });
  return drafts.map(({ rule, check }, at) => {
    const all = commits.flatMap(({ violations }) => violations.filter((each) => each.check === String(at)));
    const isLater = all.length ? laterThanRule(rule, world, history) : () => false;
    const flagged = new Set(all.map(({ commit }) => commit)).size;
    return { rule, check, tested: commits.length, flagged, hits: all.filter(({ commit = "" }) => isLater(commit)) };
  });
}

/** Whether a commit's author could have read all of the rule's lines: its first parent has them. */
function laterThanRule(rule: WrittenRule, { playbooks }: World, history: PlaybookHistory): (commit: string) => boolean {
  const lines = textOf(playbooks, rule.file)
    .split("\n")
    .slice(rule.line - 1, rule.endLine);
  const additions = rule.amendmentId
    ? [history.addedTag(rule.amendmentId)]
    : lines.filter((line) => essenceOf(line)).map((line) => history.addedLine(line));
  const having = additions
    .map((added) => added.map(({ commit }) => commit))
    .map((commits) => new Set([...commits, ...descendantsOf(commits, history.graph)]));
  return (commit) => having.every((commits) => commits.has(history.graph.get(commit)?.[0] ?? ""));
}
