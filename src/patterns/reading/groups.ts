import { maxBy, uniqueBy } from "../../domain/collections.js";
import type { UnsafeEntry, UnusedLesson } from "../../domain/pattern.js";
import { placeOf } from "../../domain/reflection.js";
import type { Passage } from "../../evidence/passages.js";
import { hazardIn } from "../../rules/hazards.js";
import { lessonsOf } from "../../sources/lookup.js";
import { cleanText } from "../../text/clean.js";
import { plural, truncate } from "../../text/format.js";
import { overlap, tokensOf } from "../../text/tokens.js";
import type { Engine, Group } from "../engine.js";
import { type Checked, checkedLessons, EPISODES, episodesIn } from "./checked.js";
import type { ReadLesson } from "./question.js";
import { type LogReading, type ModelReader, readAgain, readLog } from "./read.js";

/** All that came of having a model read one source. */
export interface ReadGroups {
  groups: Group[];
  /** The ids of the passages that an answer covers. */
  read: string[];
  unused: UnusedLesson[];
  unsafe: UnsafeEntry[];
}

/** The groups that a model finds in passages, each checked. What it did not read is grouped as with no model. */
export async function readGroups(
  passages: readonly Passage[],
  engine: Engine,
  reader: ModelReader,
): Promise<ReadGroups> {
  if (episodesIn(passages) < EPISODES)
    return { groups: await engine.group(passages), read: [], unused: [], unsafe: [] };
  const reading = await readLog(passages, reader);
  const check = (lessons: readonly ReadLesson[]) => checkedLessons(lessons.filter(recurs), passages, engine, reader);
  const first = await check(reading.lessons);

  const failures = first.filter(isWorthMending).map(({ lesson, fault = "" }) => ({ lesson, fault }));
  const again = failures.length ? await readAgain(failures, passages, reader) : undefined;
  const { lessons, others } = mended(first, await check(again?.lessons ?? []));

  const unread = idsOf(reading.unread);
  const present = asReplied(passages, reading);
  const groups = withoutTwins(lessons).map(({ lesson, rule, fault, judgement }, rank): Group => {
    const cited = idsOf(lesson.passages);
    return {
      passages: present.filter(({ id }) => cited.has(id)),
      tightness: 1,
      reading: { rule, fault, judgement, rank },
    };
  });
  const rare = [...reading.lessons, ...(again?.lessons ?? [])].filter((lesson) => !recurs(lesson));
  return {
    groups: [...groups, ...(unread.size ? await engine.group(passages.filter(({ id }) => unread.has(id))) : [])],
    read: passages.map(({ id }) => id).filter((id) => !unread.has(id)),
    unused: [
      ...rare.map((lesson) =>
        unusedOf(
          lesson,
          lesson.flaw ?? `cites ${plural(episodesIn(lesson.passages), "episode")}, and a rule needs ${EPISODES}`,
        ),
      ),
      ...others.map(({ lesson }) => unusedOf(lesson, "came with the second answer, and mends no lesson of the first")),
    ],
    unsafe: uniqueBy([...reading.unsafe, ...(again?.unsafe ?? [])], ({ id }) => id).map((each) =>
      entryOf(each, reader.chat.name),
    ),
  };
}

const idsOf = (passages: readonly Passage[]) => new Set(passages.map(({ id }) => id));
const sharedBy = (a: Checked, b: Checked) => overlap(idsOf(a.lesson.passages), idsOf(b.lesson.passages));
const recurs = ({ passages }: ReadLesson) => episodesIn(passages) >= EPISODES;

/** An unsafe rule gets no second try, which could only find it words that slip through. */
const isWorthMending = ({ fault, lesson }: Checked) => fault !== undefined && !lesson.unsafe && !hazardIn(lesson.rule);

/** Puts each second wording in the place of the failure whose entries it shares most. */
function mended(first: readonly Checked[], second: readonly Checked[]): { lessons: Checked[]; others: Checked[] } {
  let others = [...second];
  const lessons = first.map((old) => {
    const isClosest = (each: Checked) =>
      sharedBy(old, each) > 0 &&
      first.filter(isWorthMending).every((rival) => sharedBy(rival, each) <= sharedBy(old, each));
    const next = isWorthMending(old) ? maxBy(others.filter(isClosest), (each) => sharedBy(old, each)) : undefined;
    if (!next) return old;
    others = others.filter((each) => each !== next);
    // The reasons that it was given must not teach it how to weave an entry's order into a sound clause.
    return tokensOf(next.rule ?? "").some((word) => old.smuggled.includes(word)) ? old : next;
  });
  return { lessons, others };
}

/** Two rules from the same entries would pass for one from then on, so the later is only watched. */
function withoutTwins(lessons: readonly Checked[]): Checked[] {
  const sound: Checked[] = [];
  return lessons.map((each) => {
    if (each.rule === undefined || each.fault !== undefined) return each;
    if (sound.some((other) => sharedBy(other, each) >= 0.75))
      return { ...each, fault: "rests on the same entries as a better one" };
    sound.push(each);
    return each;
  });
}

/** The passages, with what the model made of their replies. If it says both, the refusal counts. */
function asReplied(passages: readonly Passage[], reading: LogReading): Passage[] {
  const [agreed, refused] = [idsOf(reading.agreed), idsOf(reading.refused)];
  return passages.map((passage) => {
    const stance = refused.has(passage.id) ? "refused" : agreed.has(passage.id) ? "agreed" : undefined;
    return (stance && lessonsOf(passage).afterReplies?.(passage, stance)) ?? passage;
  });
}

const unusedOf = ({ rule }: ReadLesson, why: string): UnusedLesson => ({
  text: truncate(cleanText(rule), 300) || "A lesson with no rule",
  detail: `it ${why}`,
});

function entryOf({ id, reflection, statements }: Passage, by: string): UnsafeEntry {
  const { file, line, url, commit } = placeOf(reflection.origin, statements[0]?.line);
  return { passageId: id, by, place: file ? `${file}:${line}` : (url ?? commit) };
}
