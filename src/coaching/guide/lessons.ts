import { isLiveRule, type State } from "../../domain/amendment.js";
import { memoize, round } from "../../domain/collections.js";
import { placeOf, type Reflection } from "../../domain/reflection.js";
import { adviceOf, NEWEST, passagesOf } from "../../evidence/passages.js";
import type { Engine } from "../../patterns/engine.js";
import { wordSimilarity } from "../../patterns/lexical.js";
import { saysNothing } from "../../rules/advice.js";
import { hazardIn } from "../../rules/hazards.js";
import { withoutReferences } from "../../rules/references.js";
import { relationOf, reverses } from "../../rules/relation.js";
import { RELATED } from "../../rules/similarity.js";
import { sentencesOf } from "../../text/code-spans.js";
import { truncate } from "../../text/format.js";
import { tokensOf } from "../../text/tokens.js";
import { refusedWordings, repeatsRefused } from "./refused.js";

export interface Lesson {
  text: string;
  /** A person approved it as a rule. */
  approved: boolean;
  /** For a lesson from feedback: whether a retry has borne it out. */
  status?: "APPLIED" | "PENDING";
  role: string;
  file: string;
  line?: number;
  relevance: number;
}

export interface GuideQuery {
  task?: string;
  role?: string;
  feature?: string;
  stage?: string;
}

/** Something that could be passed on, with the text that it is found by. */
interface Item extends Omit<Lesson, "relevance"> {
  subject: string;
  worked: boolean;
  /** It only tells of a mistake, and so overrules nothing. */
  narrates?: boolean;
  /** Its reflection's; -1 for a rule. */
  order: number;
  feature?: string;
  stage?: string;
}

/** Only this many are compared by meaning, so that a first call on a long log takes seconds. */
const SHORTLIST = 150;
const MOST_LESSONS = 5;
const MOST_PATTERNS = 3;

function itemsIn(reflections: readonly Reflection[], { amendments }: State): Item[] {
  // Evidence of a rule gives way to the rule, and what people turned down is not passed on.
  const decided = amendments.filter((each) => isLiveRule(each) || ["rejected", "rolled_back"].includes(each.status));
  const spent = new Set(decided.flatMap(({ passageIds = [] }) => passageIds));
  const rules = amendments
    .filter(isLiveRule)
    .map(({ proposedText: text, proposedBy: role, targetFile: file, supportingEvidence }): Item => {
      return {
        text,
        subject: `${text} ${supportingEvidence?.pattern?.text ?? ""}`,
        approved: true,
        worked: false,
        order: -1,
        role,
        file,
      };
    });
  const logged = reflections
    .toReversed()
    .flatMap(passagesOf)
    .flatMap((passage): Item[] => {
      const { role, origin, feedback, task } = passage.reflection;
      const { status, feature, stage } = feedback ?? {};
      const { file, line } = placeOf(origin);
      if (spent.has(passage.id) || status === "SUPERSEDED") return [];
      const subject = [passage.text, feature, task?.query].filter(Boolean).join(" ");
      const worked = passage.statements.every(({ kind }) => kind === "worked");
      const known = status === "APPLIED" || status === "PENDING" ? status : undefined;
      return [
        {
          text: passage.statements.some(({ advice }) => advice) ? adviceOf(passage) : passage.text,
          subject,
          approved: false,
          status: known,
          worked,
          narrates: passage.statements.every(({ kind }) => kind === "improve"),
          order: passage.reflection.order,
          role,
          file,
          line,
          feature,
          stage,
        },
      ];
    });
  return [...rules, ...logged].filter(({ text }) => text);
}

/** Whether a later entry says the opposite. */
const isOverruled = ({ text, order }: Item, items: readonly Item[], tokens: (text: string) => string[]) =>
  items.slice(0, NEWEST).some((other) => other.order > order && !other.narrates && reverses(text, other.text, tokens));

const same = (a: string | undefined, b: string | undefined) => a !== undefined && a.toLowerCase() === b?.toLowerCase();
const tierOf = ({ approved, status }: Pick<Lesson, "approved" | "status">) =>
  approved ? 3 : status === "APPLIED" ? 2 : status === "PENDING" ? 0 : 1;

/** The lessons, and the things that worked, that bear on a question. Among equals, the newest. */
export async function relevantLessons(
  question: GuideQuery,
  reflections: readonly Reflection[],
  state: State,
  engine: Engine,
): Promise<{ lessons: Lesson[]; worked: Lesson[] }> {
  const { task, role, feature, stage } = question;
  const items = itemsIn(reflections, state);
  const query = task ?? feature ?? "";
  const byWords = wordSimilarity([query, ...items.map(({ subject }) => subject)]);
  // With no task to go by, a role's own lessons, and with no question at all the approved rules, are the relevant ones.
  const standing = (item: Item) =>
    same(item.feature, feature)
      ? 0.6
      : same(item.stage, stage)
        ? task
          ? 0.3
          : 0.4
        : !query && !stage && (role ? same(item.role, role) : item.approved)
          ? RELATED
          : 0;
  const shortlist = items
    .map((item) => ({ item, words: byWords(query, item.subject) }))
    .sort((a, b) => b.words + standing(b.item) - a.words - standing(a.item))
    .slice(0, SHORTLIST)
    .map(({ item, words }) => ({ item: { ...item, text: truncate(withoutReferences(item.text), 400) }, words }))
    .filter(({ item }) => !saysNothing(item.text) && (item.approved || !hazardIn(item.text)));
  const refused = refusedWordings(state);
  const texts = shortlist.flatMap(({ item }) => [
    item.subject,
    item.text,
    ...(refused.length ? sentencesOf(item.text) : []),
  ]);
  const similarity =
    texts.length && (query || refused.length) ? await engine.compare([query, ...refused, ...texts]) : byWords;
  const tokens = memoize(tokensOf);
  const stands = (item: Item) =>
    item.approved || !(repeatsRefused(item.text, refused, similarity) || isOverruled(item, items, tokens));

  const ranked = shortlist
    .map(({ item, words }) => {
      // A task and a lesson share fewer words than two wordings of one rule, so words count double.
      const closeness = query
        ? Math.min(1, Math.max(similarity(query, item.subject), similarity(query, item.text), 2 * words))
        : 0;
      return {
        item,
        relevance: Math.max(closeness, standing(item)) + (closeness >= RELATED && standing(item) ? 0.1 : 0),
      };
    })
    .filter(({ item, relevance }) => relevance >= RELATED && stands(item))
    .map((each) => ({
      ...each,
      rank: each.relevance + 0.05 * tierOf(each.item) + (same(each.item.role, role) ? 0.05 : 0),
    }))
    .sort((a, b) => b.rank - a.rank);

  const pick = (worked: boolean, most: number) => {
    const picked: Lesson[] = [];
    for (const { item, relevance } of ranked.filter((each) => each.item.worked === worked)) {
      const { text, approved, status, role: own, file, line } = item;
      if (
        picked.length === most ||
        picked.some((other) => other.text === text || relationOf(text, other.text, similarity))
      )
        continue;
      picked.push({
        text,
        approved,
        status,
        role: own,
        file,
        line,
        relevance: Math.min(1, round(relevance)),
      });
    }
    return picked.sort((a, b) => tierOf(b) - tierOf(a));
  };
  return { lessons: pick(false, MOST_LESSONS), worked: pick(true, MOST_PATTERNS) };
}
