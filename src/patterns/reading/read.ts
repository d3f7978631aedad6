import { sum } from "../../domain/collections.js";
import type { Logger } from "../../domain/logger.js";
import { adviceOf, type Passage } from "../../evidence/passages.js";
import { objectIn } from "../../models/answer.js";
import { JOURNAL, lessonsOf } from "../../sources/lookup.js";
import type { Chat } from "../../models/chat.js";
import { LONGEST_RULE } from "../../rules/model-rule.js";
import { cleanText } from "../../text/clean.js";
import { truncate } from "../../text/format.js";
import { sketchOf, splitIntoBlocks } from "../grouping/blocks.js";
import { wordVectors } from "../tfidf.js";
import { type KnownRule, shownRules } from "./known-rules.js";
import { inParts, notesWithin, type ShownNote, shownNotes, sizeOf } from "./notes.js";
import { answerTo, type PartAnswer, questionFor, type ReadLesson } from "./question.js";

export interface ModelReader {
  chat: Chat;
  rules: readonly KnownRule[];
  logger: Logger;
}

export interface LogReading extends Omit<PartAnswer, "singles"> {
  /** What no answer covers. */
  unread: Passage[];
}

/** The share of a prompt that the rules may take. */
const FOR_RULES = 0.25;
/** Each round compares what the parts of the last one found. */
const MOST_ROUNDS = 4;
const SHORTEST_SINGLE = 160;

/** Has a model read passages: in one call if they fit, else in parts whose findings are then read together. */
export async function readLog(passages: readonly Passage[], reader: ModelReader): Promise<LogReading> {
  const { chat, logger } = reader;
  let carried: ShownNote[] | undefined;
  let found: ReadLesson[] = [];
  let unread: Passage[] = [];
  const answers: PartAnswer[] = [];
  for (let round = 1; (carried ?? passages).length; round++) {
    const parts = await readParts((room) => carried ?? notesWithin(passages, room), reader);
    const answered = parts.flatMap(({ answer }) => answer ?? []);
    // Later rounds show no replies.
    answers.push(...answered.map((each) => (round === 1 ? each : { ...each, agreed: [], refused: [] })));
    const lessons = answered.flatMap((answer) => answer.lessons);
    const missed = parts.flatMap((part) => (part.answer ? [] : part.notes)).flatMap((note) => note.passages);
    if (missed.length && parts.length > 1)
      logger.warn(
        `${chat.name} did not read ${missed.length} of ${passages.length} entries, so lessons may be missing.`,
      );
    if (round === 1) unread = missed;
    else if (missed.length) break;
    found = lessons;
    if (missed.length || parts.length === 1) break;

    const next = carriedOver(
      lessons,
      answered.flatMap(({ singles }) => singles),
      roomForNotes(chat),
    );
    if (round === MOST_ROUNDS || (carried && next.length >= 0.9 * carried.length)) {
      logger.warn(
        `${chat.name} could not see all of the log at once, so a lesson that is spread thinly may be missing. A larger context helps.`,
      );
      break;
    }
    carried = next;
  }
  const all = (key: "unsafe" | "agreed" | "refused") => answers.flatMap((answer) => answer[key]);
  return { lessons: found, unread, unsafe: all("unsafe"), agreed: all("agreed"), refused: all("refused") };
}

const roomForNotes = ({ room }: Chat) => (1 - FOR_RULES) * room;

async function readParts(
  notesFor: (room: number) => readonly ShownNote[],
  reader: ModelReader,
): Promise<{ notes: ShownNote[]; answer: PartAnswer | undefined }[]> {
  const { chat } = reader;
  const { room } = chat;
  const parts = inParts(notesFor(roomForNotes(chat)), roomForNotes(chat));
  const answered = [];
  for (const part of parts) {
    const answer = await ask(part, parts.length === 1, reader);
    // The server has shown that it takes less than we thought.
    if (chat.room < room) return readParts(notesFor, reader);
    answered.push({ notes: part, answer });
  }
  return answered;
}

function ask(
  notes: readonly ShownNote[],
  isWhole: boolean,
  { chat, rules }: ModelReader,
): Promise<PartAnswer | undefined> {
  const episodes = shownNotes(notes);
  const first = notes[0]?.passages[0];
  return chat.ask({
    ...questionFor(isWhole ? "whole" : "part", first ? lessonsOf(first) : JOURNAL.lessons),
    data: { rules: shownRules(rules, notes, FOR_RULES * chat.room), episodes },
    // Our own proposals are nothing new to read: what became of them is matched by their evidence.
    cacheKey: { episodes, byHand: rules.filter(({ amendmentId }) => !amendmentId).map(({ id }) => id) },
    topic: episodes,
    isEssential: true,
    parse: (text) => answerTo(notes, objectIn(text)),
  });
}

/** A lesson, and what the checks have against it. */
export interface Failed {
  lesson: ReadLesson;
  fault: string;
}

/** Sends back, in one call, as many of the failures as fit. Their notes keep their places in the log as numbers. */
export async function readAgain(
  failures: readonly Failed[],
  passages: readonly Passage[],
  { chat, rules }: ModelReader,
): Promise<PartAnswer | undefined> {
  const numbers = new Map(passages.map(({ id }, at) => [id, at + 1]));
  const all = notesWithin(passages, roomForNotes(chat));
  const cited = new Set<number>();
  let left = roomForNotes(chat);
  const failed = failures.flatMap(({ lesson, fault }) => {
    const notes = lesson.passages.flatMap(({ id }) => numbers.get(id) ?? []).sort((a, b) => a - b);
    const { rule, worth, relation, ruleId } = lesson;
    const shown = {
      notes,
      rule: truncate(cleanText(rule), 2 * LONGEST_RULE),
      worth,
      relation,
      ruleId: truncate(ruleId, 20),
      problem: `It ${fault}.`,
    };
    const added = notes.flatMap((number) => (cited.has(number) ? [] : (all[number - 1] ?? [])));
    const size = JSON.stringify(shown).length + sum(added.map(sizeOf));
    if (size > left) return [];
    left -= size;
    for (const number of notes) cited.add(number);
    return [shown];
  });
  const [first] = passages;
  if (!first || !failed.length) return undefined;
  const notes = all.map((note, at) => (cited.has(at + 1) ? note : undefined));
  const named = rules.filter(({ id }) => failed.some(({ ruleId }) => ruleId === id));
  const episodes = shownNotes(notes);
  return chat.ask({
    ...questionFor("again", lessonsOf(first)),
    data: { failed, rules: shownRules(named, [], FOR_RULES * chat.room), episodes },
    cacheKey: { failed, episodes },
    topic: shownNotes(all),
    isEssential: true,
    parse: (text) => answerTo(notes, objectIn(text)),
  });
}

/** What the parts found, as notes for the next round. If that takes parts again, like notes come to lie together. */
function carriedOver(lessons: readonly ReadLesson[], singles: readonly ShownNote[], room: number): ShownNote[] {
  const length = Math.max(SHORTEST_SINGLE, Math.floor(room / (lessons.length + singles.length)) - 60);
  const shortened = ({ passages: [only, ...others], text }: ShownNote) =>
    only && !others.length && text.length > length ? truncate(adviceOf(only), length) : text;
  const notes = [
    ...lessons
      .filter(({ passages }) => passages.length)
      .map(({ passages, rule }) => ({
        passages,
        text: truncate(cleanText(rule) || (passages[0]?.text ?? ""), LONGEST_RULE),
      })),
    ...singles.map((note) => ({ ...note, text: shortened(note) })),
  ];
  const count = inParts(notes, room).length;
  const firstOf = ({ passages }: ShownNote) => passages[0]?.reflection.order ?? 0;
  if (count <= 1) return notes.sort((a, b) => firstOf(a) - firstOf(b));
  const sketches = wordVectors(notes.map(({ text }) => text)).map(sketchOf);
  const sketched = notes.map((note, at) => ({ note, sketch: sketches[at] ?? new Float32Array() }));
  return splitIntoBlocks(sketched, ({ sketch }) => sketch, 4)
    .flat()
    .map(({ note }) => note);
}
