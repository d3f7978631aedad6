import type { State } from "../domain/amendment.js";
import { groupBy, uniqueBy } from "../domain/collections.js";
import type { Pattern, UnsafeEntry, UnusedLesson } from "../domain/pattern.js";
import type { Reflection } from "../domain/reflection.js";
import type { Lookback, Passage } from "../evidence/passages.js";
import { findDeleted } from "../git/renames.js";
import { type DetectInput, detectPatterns } from "../patterns/detect.js";
import { flagPassedOver, flagUnsafe } from "../patterns/flags.js";
import { readGroups } from "../patterns/reading/groups.js";
import { knownRules } from "../patterns/reading/known-rules.js";
import type { WrittenRule } from "../playbooks/rules.js";
import { sourceOf } from "../sources/lookup.js";
import { unapprovedIds } from "../amendments/unapproved.js";
import type { Session } from "./session.js";

export interface FoundPatterns {
  patterns: Pattern[];
  /** What found them. */
  engine: string;
  /** The lessons in a model's answers that make no pattern. */
  unusedLessons: UnusedLesson[];
  /** For each source whose lessons need a model, if there is none. */
  notices: string[];
  /** What a model has objected to, now or before. */
  unsafeEntries: UnsafeEntry[];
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
  const read = new Set<string>();
  const unusedLessons: UnusedLesson[] = [];
  let unsafeEntries = state.unsafeEntries ?? [];
  const review = (pattern: Pattern) =>
    flagUnsafe(chat ? flagPassedOver(pattern, read, chat.name) : pattern, unsafeEntries);
  const input = { reflections, engine, state, lookback, files: filesIn(session), review };
  if (!chat) {
    const notices = [...groupBy(reflections, sourceOf)].flatMap(
      ([{ lessons }, own]) => lessons.withoutModel?.(own.length) ?? [],
    );
    return { patterns: await detectPatterns(input), engine: engine.name, unusedLessons, notices, unsafeEntries };
  }

  const hidden = session.options.withoutOutsiders ? unapprovedIds(state) : new Set();
  const rules = knownRules(await search.writtenRules(), state).filter(({ amendmentId }) => !hidden.has(amendmentId));
  const group = async (passages: readonly Passage[]) => {
    const found = await readGroups(passages, engine, { chat, rules, logger: session.logger });
    for (const id of found.read) read.add(id);
    unusedLessons.push(...found.unused);
    unsafeEntries = uniqueBy([...unsafeEntries, ...found.unsafe], ({ passageId }) => passageId);
    return found.groups;
  };
  const patterns = await detectPatterns({ ...input, group });
  const credit = read.size ? `, read by ${chat.name}` : "";
  return { patterns, engine: engine.name + credit, unusedLessons, notices: [], unsafeEntries };
}

export const filesIn = (session: Session): DetectInput["files"] => ({
  paths: session.worktree.paths,
  deleted: (names) => findDeleted(session, names),
});
