import type { State } from "../../domain/amendment.js";
import { memoize, round, uniqueBy } from "../../domain/collections.js";
import type { Reflection } from "../../domain/reflection.js";
import type { Engine } from "../../patterns/engine.js";
import { appliesTo } from "../../playbooks/audience.js";
import type { WrittenRule } from "../../playbooks/rules.js";
import { hazardIn } from "../../rules/hazards.js";
import { relationOf } from "../../rules/relation.js";
import type { Similarity } from "../../rules/similarity.js";
import { pathsIn } from "../../text/paths.js";
import { askedByName, type GuideQuery, same } from "./asked.js";
import { bearingOn } from "./bearing.js";
import { logsSpeak, type Match, worthSaying } from "./choice.js";
import { gistOf, type Item, itemsIn, partsOf } from "./items.js";
import { overrulingIn } from "./overruled.js";
import { wordScores } from "./search.js";
import { repeatsSettled, settledWordings, unsafeWordings } from "./settled.js";
import { bestFirst, shortlistOf, tierOf } from "./shortlist.js";
import { meetsCondition, sharedWith, type TaskWords, wordsOfTask } from "./task-words.js";
import { type Wording, wordingOf } from "./wording.js";

export type { GuideQuery };

export interface Lesson {
  text: string;
  /** A person approved it as a rule, or it stands in a playbook. */
  approved: boolean;
  /** For a lesson from feedback: whether a retry has borne it out. */
  status?: "APPLIED" | "PENDING";
  role: string;
  file: string;
  line: number;
  /** The last commit that held it, if it is no longer in the files. */
  commit?: string;
  /** For a rule that an amendment added. */
  amendmentId?: string;
  /** From 0 to 1. */
  relevance: number;
}

const MOST_LESSONS = 5;
const MOST_PATTERNS = 3;
/**
 * What a score is multiplied by: for a plain fact, for a passage that has no word of the task though its entry has,
 * for a rule whose "when" is the task, and for the asker's own role.
 */
const FACT = 0.7;
const ASIDE = 0.9;
const CONDITION_MET = 1.5;
const OWN_ROLE = 1.1;
/** With embeddings, similarity above `CLOSE` adds to a score, this many times over. */
const MEANING = 3;
const CLOSE = 0.35;
/** The score that is reported as a relevance of 1. */
const FULL_SCORE = 2;

const worked = ({ passage }: Item) => passage?.statements.every(({ kind }) => kind === "worked") ?? false;

function meritOf(item: Item, { text, advises }: Wording, words: TaskWords, { role }: GuideQuery): number {
  const isAside = words.size > 0 && !sharedWith(text, words);
  return (
    (advises ? 1 : FACT) *
    (isAside ? ASIDE : 1) *
    (meetsCondition(text, words) ? CONDITION_MET : 1) *
    (same(item.role, role) ? OWN_ROLE : 1)
  );
}

/** The first few that may be passed on and say something new. */
function pick(matches: Match[], most: number, stands: (match: Match) => boolean, similarity: Similarity): Lesson[] {
  const picked: Match[] = [];
  const repeats = (match: Match, other: Match) =>
    other.text.includes(match.text) || relationOf(gistOf(match.item), gistOf(other.item), similarity) !== undefined;
  for (const match of matches) {
    if (picked.length === most) break;
    if (!picked.some((other) => repeats(match, other)) && stands(match)) picked.push(match);
  }
  return picked.map(lessonOf).sort((a, b) => tierOf(b) - tierOf(a));
}

function lessonOf({ item, text, line = item.line, score }: Match): Lesson {
  const { approved, status, role, file, commit, written } = item;
  const relevance = Math.min(1, round(score / FULL_SCORE));
  return { text, approved, status, role, file, line, commit, amendmentId: written?.amendmentId, relevance };
}

/** The rules and lessons, and the things that worked, that bear on a question. Among equals, the newest. */
export async function relevantLessons(
  question: GuideQuery,
  reflections: readonly Reflection[],
  state: State,
  engine: Engine,
  written: readonly WrittenRule[] = [],
): Promise<{ lessons: Lesson[]; worked: Lesson[] }> {
  const query = question.task ?? question.feature ?? "";
  const words = wordsOfTask(query);
  const files = pathsIn(query).filter((path) => path.includes("/"));
  const applying = written.filter(({ globs }) => appliesTo({ globs }, files) !== false);
  const items = itemsIn(reflections, state, applying, question.role);
  const subjects = items.map(({ subject }) => subject);
  const byWords = wordScores(words, subjects);
  const standingOf = memoize(askedByName(question));
  const scored = items.map((item, at) => ({ item, score: Math.max(byWords[at] ?? 0, standingOf(item)) }));
  const shortlist = await shortlistOf(scored, query, engine);

  const logged = shortlist.filter(({ item }) => item.kind === "logged");
  const speaks = logsSpeak(bearingOn(query, words, logged), items);
  const matches = shortlist
    .filter(({ item }) => speaks || item.kind !== "logged" || standingOf(item) > 0)
    .flatMap(({ item, score, closeness = 0 }): Match[] => {
      const wording = wordingOf(item, words);
      if (!wording) return [];
      const earned = (score + MEANING * Math.max(0, closeness - CLOSE)) * meritOf(item, wording, words, question);
      return [{ item, text: wording.text, line: wording.line, score: Math.max(earned, standingOf(item)) }];
    })
    .sort(bestFirst);
  const named = matches.filter(({ item }) => standingOf(item) > 0);
  const chosen = uniqueBy([...worthSaying(matches, items), ...named], ({ item }) => item);
  if (!chosen.length) return { lessons: [], worked: [] };

  const settled = [...settledWordings(state), ...unsafeWordings(state, reflections)];
  const texts = chosen.flatMap(({ item }) => (settled.length ? partsOf(item) : gistOf(item)));
  const similarity = await engine.compare([...settled, ...texts]);
  const isOverruled = overrulingIn(items);
  const stands = ({ item, text }: Match) =>
    (item.kind === "rule" && item.approved) ||
    (!hazardIn(text) && (item.kind !== "logged" || !(repeatsSettled(item, settled, similarity) || isOverruled(item))));
  const ofSort = (didWork: boolean) => chosen.filter(({ item }) => worked(item) === didWork);
  return {
    lessons: pick(ofSort(false), MOST_LESSONS, stands, similarity),
    worked: pick(ofSort(true), MOST_PATTERNS, stands, similarity),
  };
}
