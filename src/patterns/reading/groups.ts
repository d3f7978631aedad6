import { groupBy, unique } from "../../domain/collections.js";
import { episodeCount } from "../../evidence/episodes.js";
import { type Passage, stanceOf } from "../../evidence/passages.js";
import { mentions } from "../../rules/grounding.js";
import { hazardIn } from "../../rules/hazards.js";
import { checkedRule, type Grounds, partsOf } from "../../rules/model-rule.js";
import { quotesOf } from "../../rules/quotes.js";
import { sourceOf } from "../../sources/lookup.js";
import { cleanText } from "../../text/clean.js";
import { truncate } from "../../text/format.js";
import { overlap, tokensOf } from "../../text/tokens.js";
import type { Engine, Group, GroupReading } from "../engine.js";
import type { ReadLesson } from "./question.js";
import { type ModelReader, readLog } from "./read.js";

/** The groups that a model finds in passages, each checked. What it did not read is grouped as with no model. */
export async function readGroups(
  passages: readonly Passage[],
  engine: Engine,
  reader: ModelReader,
): Promise<{ groups: Group[]; wasRead: boolean }> {
  const reflectionsOf = (some: readonly Passage[]) => some.map(({ reflection }) => reflection);
  if (episodeCount(reflectionsOf(passages)) < EPISODES) return { groups: await engine.group(passages), wasRead: false };
  const { lessons, unread } = await readLog(passages, reader);
  const recurring = lessons.filter((lesson) => episodeCount(reflectionsOf(lesson.passages)) >= EPISODES);
  if (lessons.length && !recurring.length && !unread.length) {
    reader.logger.warn(
      `No lesson from ${reader.chat.name} cites three episodes, so the log was grouped without it. A more capable model helps.`,
    );
    return { groups: await engine.group(passages), wasRead: false };
  }
  const texts = recurring.flatMap((lesson) => [
    ...partsOf(lesson.rule),
    ...episodesOf(lesson.passages).map(({ text }) => text),
  ]);
  const similarity = texts.length ? await engine.compare(unique(texts)) : () => 0;

  const isFamiliar = (name: string) =>
    episodeCount(reflectionsOf(passages.filter(({ text }) => mentions(text, name)))) >= EPISODES;

  const isCopied = passages.some(({ reflection }) => sourceOf(reflection).writtenBy === "anyone")
    ? copyFinder(passages)
    : undefined;

  const groups: Group[] = [];
  const doubted: Passage[][] = [];
  for (const [rank, lesson] of recurring.entries()) {
    const inOrder = lesson.passages.toSorted((a, b) => a.reflection.order - b.reflection.order);
    if (groups.some((other) => overlap(idsOf(other.passages), idsOf(inOrder)) >= 0.75)) continue;
    const result = checked(lesson, reader, { similarity, isFamiliar, isCopied });
    if ("fault" in result) {
      reader.logger.warn(`A rule from ${reader.chat.name} was set aside: it ${result.fault}.`);
      doubted.push(inOrder);
    } else groups.push({ passages: inOrder, tightness: 1, reading: { ...result, rank } });
  }
  const keyless = unread.length || doubted.length ? await engine.group(passages) : [];
  return {
    groups: [...groups, ...fallbacks(keyless, unread, doubted, groups)],
    wasRead: lessons.length > 0 || unread.length < passages.length,
  };
}

const EPISODES = 3;
const idsOf = (passages: readonly Passage[]) => new Set(passages.map(({ id }) => id));

/**
 * With no model's word on them, entries get what they would with no model. Those that only the model had put
 * together are kept as a group, but one too loose to be proposed.
 */
function fallbacks(
  keyless: readonly Group[],
  unread: readonly Passage[],
  doubted: readonly Passage[][],
  accepted: readonly Group[],
): Group[] {
  const isMostlyIn = (group: Group, passages: readonly Passage[]) =>
    group.passages.filter((each) => passages.includes(each)).length * 2 > group.passages.length;
  const open = keyless.filter((group) => !accepted.some(({ passages }) => isMostlyIn(group, passages)));
  const kept = open.filter(
    (group) => isMostlyIn(group, unread) || doubted.some((passages) => isMostlyIn(group, passages)),
  );
  const unmatched = doubted.filter((passages) => !kept.some((group) => isMostlyIn(group, passages)));
  return [...kept, ...unmatched.map((passages) => ({ passages, tightness: 0.5, isDoubted: true }))];
}

/** All that a model may have been shown of a passage. */
const withCode = ({ text, reflection: { remark, paths } }: Passage) =>
  remark ? [text, ...paths, remark.hunk ?? "", remark.suggestion ?? ""].join(" ") : text;

/** Tells whether most words of a clause stand together in one episode. */
function copyFinder(passages: readonly Passage[]): (clause: string) => boolean {
  const vocabularies = episodesOf(passages).map(({ text }) => new Set(tokensOf(text)));
  return (clause) => {
    const words = unique(tokensOf(clause));
    const holdsIt = (known: Set<string>) => words.filter((word) => known.has(word)).length >= 0.75 * words.length;
    return vocabularies.some(holdsIt);
  };
}

function episodesOf(passages: readonly Passage[]): Grounds["episodes"] {
  return [...groupBy(passages, ({ reflection }) => reflection.episode).values()].map((own) => ({
    text: own.map(withCode).join(" "),
    times: episodeCount(own.map(({ reflection }) => reflection)),
  }));
}

function checked(
  lesson: ReadLesson,
  { chat, rules }: ModelReader,
  ofLog: Pick<Grounds, "similarity" | "isFamiliar" | "isCopied">,
): Omit<GroupReading, "rank"> | { fault: string } {
  const { passages, worth, ruleId } = lesson;
  const tidy = (text: string) => truncate(cleanText(text), 200);
  const words = new Set(tokensOf(lesson.rule));
  // A decided proposal may come back in any words, and only a written rule can be reworded.
  const known = rules.find(
    ({ id, status, text }) => id === ruleId && (status !== "written" || tokensOf(text).some((word) => words.has(word))),
  );
  const relation = lesson.relation === "extends" && known?.status !== "written" ? "same" : lesson.relation;
  const check = hazardIn(lesson.check) ? undefined : tidy(lesson.check) || undefined;
  const other =
    relation === "new" || !known
      ? undefined
      : { relation, amendmentId: known.amendmentId, file: known.file, line: known.line };
  const judgement = { by: chat.name, worth, why: tidy(lesson.why), check, other };
  // It is only listed, under the words of its entries.
  if (worth === "no") return { judgement };
  const advice = passages.flatMap((passage) =>
    quotesOf(passage)
      .flatMap(({ fit, statement }) => (fit ? stanceOf(statement) : []))
      .slice(0, 1),
  );
  const replaces = known && relation === "extends" ? [known.text] : [];
  const result = checkedRule(lesson.rule, {
    episodes: episodesOf(passages),
    advice,
    replaces,
    needed: EPISODES,
    ...ofLog,
  });
  return "fault" in result ? result : { rule: result.rule, judgement };
}
