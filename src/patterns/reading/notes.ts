import { groupBy, sum } from "../../domain/collections.js";
import type { Statement } from "../../domain/reflection.js";
import { episodeCount } from "../../evidence/episodes.js";
import type { Passage } from "../../evidence/passages.js";
import { lessonsOf } from "../../sources/lookup.js";
import { truncate } from "../../text/format.js";
import { withLeads } from "../../text/leads.js";
import { essenceOf } from "../../text/tokens.js";

/** What a model is shown as one numbered item: a passage, or the lesson that it found in some. */
export interface ShownNote {
  passages: Passage[];
  text: string;
}

/** For the account of what went wrong, and for the advice. */
const LONGEST = { problem: 400, advice: 600 };

/** How many times as much a note may hold where there is room. */
const STRETCHES = [6, 4, 3, 2, 1.5];

/** A long entry often teaches its lesson late, so notes are cut only as far as it saves a call. */
export function notesWithin(passages: readonly Passage[], room: number): ShownNote[] {
  const shortest = passages.map((passage) => noteOf(passage));
  const calls = inParts(shortest, room).length;
  for (const stretch of STRETCHES) {
    const notes = passages.map((passage) => noteOf(passage, stretch));
    if (inParts(notes, room).length <= calls && notes.every((note) => sizeOf(note) <= room)) return notes;
  }
  return shortest;
}

/** An entry, compactly: its title, the problem and the fix. */
export function noteOf(passage: Passage, stretch = 1): ShownNote {
  const { reflection, statements } = passage;
  const own = lessonsOf(passage).forModel.noteOf?.(passage);
  if (own !== undefined) return { passages: [passage], text: own };
  const title = statements.length === reflection.statements.length && reflection.title ? [`${reflection.title}.`] : [];
  const main = statements.find((each) => each.advice) ?? statements.at(-1);
  // The title is shown already.
  const shown = ({ leads = [], text }: Statement) =>
    withLeads(
      leads.filter((lead) => essenceOf(lead) !== essenceOf(title.join())),
      text,
    );
  const advice = main ? shown(main) : "";
  const story = statements.filter((each) => each !== main).map(shown);
  const isMistake = statements.every(({ kind }) => kind === "improve");
  const label = story.length
    ? "=> "
    : isMistake
      ? "To improve: "
      : statements.every(({ kind }) => kind === "worked")
        ? "Worked: "
        : "";
  const parts = [
    ...title,
    truncate(story.join(" "), stretch * LONGEST.problem),
    label + truncate(advice, stretch * (LONGEST.advice + (story.length ? 0 : LONGEST.problem))),
  ];
  return { passages: [passage], text: parts.filter(Boolean).join(" ") };
}

/** The notes as data for a prompt, by episode, numbered from 1 in their order. A gap keeps its number. */
export function shownNotes(
  notes: readonly (ShownNote | undefined)[],
): { role?: string; seen?: number; notes: Record<string, string> }[] {
  const reflectionsOf = (note: ShownNote) => note.passages.map(({ reflection }) => reflection);
  const numbered = notes.flatMap((note, at) =>
    note ? { note, number: at + 1, seen: episodeCount(reflectionsOf(note)) } : [],
  );
  const hasRoles = new Set(numbered.flatMap(({ note }) => reflectionsOf(note)).map(({ role }) => role)).size > 1;
  const episodes = groupBy(numbered, ({ note, number, seen }) =>
    seen > 1 ? number : note.passages[0]?.reflection.episode,
  );
  return [...episodes.values()].map((own) => {
    const { note, seen = 1 } = own[0] ?? {};
    return {
      ...(hasRoles && { role: note?.passages[0]?.reflection.role }),
      ...(seen > 1 && { seen }),
      notes: Object.fromEntries(own.map((each) => [each.number, each.note.text])),
    };
  });
}

/** What a note takes up in a prompt, with its number and its episode's wrapping. */
export const sizeOf = ({ text }: ShownNote): number => JSON.stringify(text).length + 40;

/** Cuts notes into the fewest parts that fit, of about one size. */
export function inParts<T extends ShownNote>(notes: readonly T[], room: number): T[][] {
  const total = sum(notes.map(sizeOf));
  const share = total / Math.ceil(total / room);
  const parts: T[][] = [];
  let used = Infinity;
  for (const note of notes) {
    if (used >= share || used + sizeOf(note) > room) {
      parts.push([]);
      used = 0;
    }
    parts.at(-1)?.push(note);
    used += sizeOf(note);
  }
  return parts;
}
