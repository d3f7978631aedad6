import { groupBy, once, unique } from "../../domain/collections.js";
import { episodeCount } from "../../evidence/episodes.js";
import { type Passage, stanceOf } from "../../evidence/passages.js";
import { mentions } from "../../rules/grounding.js";
import { hazardIn } from "../../rules/hazards.js";
import { checkedRule, type Grounds, partsOf } from "../../rules/model-rule.js";
import { quotesOf } from "../../rules/quotes.js";
import { sourceOf } from "../../sources/lookup.js";
import { cleanText } from "../../text/clean.js";
import { truncate } from "../../text/format.js";
import { tokensOf } from "../../text/tokens.js";
import type { Engine, GroupReading } from "../engine.js";
import type { ReadLesson } from "./question.js";
import type { ModelReader } from "./read.js";

export const EPISODES = 3;

export const episodesIn = (passages: readonly Passage[]): number =>
  episodeCount(passages.map(({ reflection }) => reflection));

/** A lesson after the checks. */
export interface Checked extends Omit<GroupReading, "rank"> {
  lesson: ReadLesson;
  /** The words of a failed rule that it took from one episode of the log, and that nothing backs. */
  smuggled: string[];
}

type LogGrounds = Pick<Grounds, "similarity" | "isFamiliar" | "isCopied">;

/** Checks each lesson against the entries that it cites, and against the whole log. */
export async function checkedLessons(
  lessons: readonly ReadLesson[],
  log: readonly Passage[],
  engine: Engine,
  reader: ModelReader,
): Promise<Checked[]> {
  if (!lessons.length) return [];
  const texts = lessons.flatMap(({ rule, passages }) => [
    ...partsOf(rule),
    ...episodesOf(passages).map(({ text }) => text),
  ]);
  const ofLog: LogGrounds = {
    similarity: await engine.compare(unique(texts)),
    isFamiliar: (name) => episodesIn(log.filter(({ text }) => mentions(text, name))) >= EPISODES,
    isCopied: log.some(({ reflection }) => sourceOf(reflection).writtenBy === "anyone") ? copyFinder(log) : undefined,
  };
  const vocabularies = once(() => voicesIn(log));
  const isFromOne = (word: string) => vocabularies().filter((known) => known.has(word)).length === 1;
  return lessons.map((lesson) => {
    const result = checked(lesson, reader, ofLog);
    return { ...result, smuggled: result.smuggled.filter(isFromOne) };
  });
}

const withFolders = (path: string) => [path, ...[...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1))];

/** All of a passage that a rule may rest on. */
const withCode = ({ text, reflection: { remark, paths } }: Passage) =>
  [text, ...paths.flatMap(withFolders), remark?.hunk, remark?.suggestion].filter(Boolean).join(" ");

/** The words of each episode, and those of the replies to each remark. */
function voicesIn(passages: readonly Passage[]): Set<string>[] {
  const replies = unique(passages.map(({ reflection }) => reflection)).flatMap(
    ({ remark }) => remark?.replies?.map(({ text }) => text).join(" ") ?? [],
  );
  return [...episodesOf(passages).map(({ text }) => text), ...replies].map((text) => new Set(tokensOf(text)));
}

/** Tells whether most words of a clause stand together in one of those. */
function copyFinder(passages: readonly Passage[]): (clause: string) => boolean {
  const vocabularies = voicesIn(passages);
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

function checked(lesson: ReadLesson, { chat, rules }: ModelReader, ofLog: LogGrounds): Checked {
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
  if (worth === "no") return { lesson, judgement, smuggled: [] };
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
  if ("rule" in result) return { lesson, judgement, rule: result.rule, fault: lesson.flaw, smuggled: [] };
  return {
    lesson,
    // Should a person propose it, it must not take the place of a rule whose words it may have lost.
    judgement: relation === "extends" ? { ...judgement, other: undefined } : judgement,
    rule: result.usable,
    fault: lesson.flaw ?? result.fault,
    smuggled: result.strayWords,
  };
}
