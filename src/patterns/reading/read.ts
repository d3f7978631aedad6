import { unique } from "../../domain/collections.js";
import type { Logger } from "../../domain/logger.js";
import { adviceOf, type Passage } from "../../evidence/passages.js";
import { objectIn } from "../../models/answer.js";
import { JOURNAL, lessonsOf } from "../../sources/lookup.js";
import type { Chat } from "../../models/chat.js";
import { schemaOf } from "../../models/json.js";
import { LONGEST_RULE } from "../../rules/model-rule.js";
import { cleanText } from "../../text/clean.js";
import { plural, truncate } from "../../text/format.js";
import { sketchOf, splitIntoBlocks } from "../grouping/blocks.js";
import { wordVectors } from "../tfidf.js";
import { type KnownRule, shownRules } from "./known-rules.js";
import { inParts, noteOf, type ShownNote, shownNotes } from "./notes.js";
import { answerShape, answerTo, instructionsFor, type PartAnswer, type ReadLesson } from "./question.js";

export interface ModelReader {
  chat: Chat;
  rules: readonly KnownRule[];
  logger: Logger;
}

export interface LogReading {
  lessons: ReadLesson[];
  /** What no answer covers, or only a malformed lesson. */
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
  let notes = passages.map(noteOf);
  let found: ReadLesson[] = [];
  const garbled: Passage[] = [];
  for (let round = 1; notes.length; round++) {
    const parts = await readParts(notes, reader);
    const lessons = parts.flatMap(({ answer }) => answer?.lessons ?? []);
    garbled.push(...parts.flatMap(({ answer }) => answer?.malformed.flat() ?? []));
    const missed = parts.flatMap((part) => (part.answer ? [] : part.notes)).flatMap((note) => note.passages);
    if (missed.length && parts.length > 1)
      logger.warn(
        `${chat.name} did not read ${missed.length} of ${passages.length} entries, so lessons may be missing.`,
      );
    if (missed.length)
      return round === 1
        ? { lessons, unread: unique([...missed, ...garbled]) }
        : { lessons: found, unread: unique(garbled) };
    if (parts.length === 1) return { lessons, unread: unique(garbled) };

    found = lessons;
    const next = carriedOver(
      lessons,
      parts.flatMap(({ answer }) => answer?.singles ?? []),
      roomForNotes(chat),
    );
    if (round === MOST_ROUNDS || (round > 1 && next.length >= 0.9 * notes.length)) {
      logger.warn(
        `${chat.name} could not see all of the log at once, so a lesson that is spread thinly may be missing. A larger context helps.`,
      );
      break;
    }
    notes = next;
  }
  return { lessons: found, unread: unique(garbled) };
}

const roomForNotes = ({ room }: Chat) => (1 - FOR_RULES) * room;

async function readParts(
  notes: readonly ShownNote[],
  reader: ModelReader,
): Promise<{ notes: ShownNote[]; answer: PartAnswer | undefined }[]> {
  const { chat } = reader;
  const { room } = chat;
  const parts = inParts(notes, roomForNotes(chat));
  const answered = [];
  for (const part of parts) {
    const answer = await ask(part, parts.length === 1, reader);
    // The server has shown that it takes less than we thought.
    if (chat.room < room) return readParts(notes, reader);
    answered.push({ notes: part, answer });
  }
  return answered;
}

async function ask(
  notes: readonly ShownNote[],
  isWhole: boolean,
  { chat, rules, logger }: ModelReader,
): Promise<PartAnswer | undefined> {
  const episodes = shownNotes(notes);
  const first = notes[0]?.passages[0];
  const { forModel } = first ? lessonsOf(first) : JOURNAL.lessons;
  const answer = await chat.ask({
    instructions: instructionsFor(isWhole, forModel.episodes),
    data: { rules: shownRules(rules, notes, FOR_RULES * chat.room), episodes },
    // Our own proposals are nothing new to read: what became of them is matched by their evidence.
    cacheKey: { episodes, byHand: rules.filter(({ amendmentId }) => !amendmentId).map(({ id }) => id) },
    schema: schemaOf(answerShape),
    parse: (text) => answerTo(notes, objectIn(text)),
  });
  if (answer?.malformed.length)
    logger.warn(
      `${plural(answer.malformed.length, "lesson")} from ${chat.name} had the wrong form or cited no real entry, and went unused. A more capable model helps.`,
    );
  return answer;
}

/** What the parts found, as notes for the next round. If that takes parts again, like notes come to lie together. */
function carriedOver(lessons: readonly ReadLesson[], singles: readonly ShownNote[], room: number): ShownNote[] {
  const length = Math.max(SHORTEST_SINGLE, Math.floor(room / (lessons.length + singles.length)) - 60);
  const shortened = ({ passages: [only, ...others], text }: ShownNote) =>
    only && !others.length && text.length > length ? truncate(adviceOf(only), length) : text;
  const notes = [
    ...lessons.map(({ passages, rule }) => ({ passages, text: truncate(cleanText(rule), LONGEST_RULE) })),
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
