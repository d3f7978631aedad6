import type { State } from "../domain/amendment.js";
import type { Pattern } from "../domain/pattern.js";
import type { Reflection } from "../domain/reflection.js";
import type { Lookback, Passage } from "../evidence/passages.js";
import { findDeleted } from "../git/renames.js";
import { type DetectInput, detectPatterns } from "../patterns/detect.js";
import { readGroups } from "../patterns/reading/groups.js";
import { knownRules } from "../patterns/reading/known-rules.js";
import type { WrittenRule } from "../playbooks/rules.js";
import { unapprovedIds } from "../amendments/unapproved.js";
import type { Session } from "./session.js";

export interface FoundPatterns {
  patterns: Pattern[];
  /** What found them. */
  engine: string;
}

export interface PatternSearch {
  reflections: readonly Reflection[];
  state: State;
  /** Loaded only for a model. */
  writtenRules: () => Promise<readonly WrittenRule[]>;
  lookback?: Lookback;
}

/** The lessons that recur: as a model reads them if there is one, else by their words. */
export async function findPatterns(session: Session, search: PatternSearch): Promise<FoundPatterns> {
  const { reflections, state, lookback } = search;
  const { engine, chat } = session.models;
  const input = { reflections, engine, state, lookback, files: filesIn(session) };
  if (!chat) return { patterns: await detectPatterns(input), engine: engine.name };

  const hidden = session.options.withoutOutsiders ? unapprovedIds(state) : new Set();
  const rules = knownRules(await search.writtenRules(), state).filter(({ amendmentId }) => !hidden.has(amendmentId));
  const reader = { chat, rules, logger: session.logger };
  let credit = "";
  const group = async (passages: readonly Passage[]) => {
    const { groups, wasRead } = await readGroups(passages, engine, reader);
    if (wasRead) credit = `, read by ${chat.name}`;
    return groups;
  };
  return { patterns: await detectPatterns({ ...input, group }), engine: engine.name + credit };
}

export const filesIn = (session: Session): DetectInput["files"] => ({
  paths: session.worktree.paths,
  deleted: (names) => findDeleted(session, names),
});
