import type { Entry } from "../../../evidence/entry.js";
import { essenceOf } from "../../../text/tokens.js";
import type { Reader } from "../format.js";
import { plainName } from "../markdown/fields.js";
import { itemsOf, statementOf, textOf } from "../markdown/notes.js";
import { bySection } from "../markdown/occasions.js";
import type { Piece, Section } from "../markdown/outline.js";
import { dateIn, dayIn, storyIn, titleOf } from "../markdown/titles.js";
import { outcomeNamed } from "./record.js";

/** The prompt's own sample bullets, left in by an agent with nothing to say. */
const SAMPLE = /^(?:patterns discovered|gotchas encountered|useful context)$/;

const opensLearnings = ({ field, label = "" }: Piece) =>
  field === "lesson" && !/^(why|reason|rationale|notes?$|summary|details|description)/i.test(label);

/** `## DATE - STORY`, a status report, then "Learnings for future iterations" with one lesson in each bullet. */
export const readRalph: Reader = bySection((section) => {
  // A line of dashes ends an entry. Bullets after it, with no label, belong to the digest.
  const stretches: Piece[][] = [[]];
  for (const piece of section.pieces) {
    if (piece.type === "rule") stretches.push([]);
    else stretches.at(-1)?.push(piece);
  }
  return stretches.flatMap((pieces, at) => entryOf(section, pieces, at === 0 && section.level > 1));
});

function entryOf(section: Section, pieces: readonly Piece[], headed: boolean): Entry[] {
  const learnings = learningsIn(pieces);
  const statements = itemsOf(learnings)
    .filter((note) => textOf(note) && !SAMPLE.test(plainName(textOf(note))))
    .map((note, at) => statementOf(textOf(note), note.head.line, "lesson", at));
  if (!statements.length) return [];
  const heading = headed ? section.heading : (pieces[0]?.text.slice(0, 200) ?? "");
  const story = storyIn(heading);
  return [
    {
      line: headed ? section.line : (pieces[0]?.line ?? 1),
      statements,
      key: story,
      occasion: story || !headed ? dateIn(heading) : `${dateIn(heading) ?? ""} ${essenceOf(titleOf(heading))}`,
      day: dayIn(heading),
      episode: story && storyKey(heading, story),
      outcome: outcomeNamed(/\p{L}+/u.exec(pieces.find(({ label }) => label === "Status")?.text ?? "")?.[0]),
      heading: essenceOf(heading) || undefined,
    },
  ];
}

/** A story that took several tries is one episode. Numbers are reused, so its title or else its day tells it apart. */
function storyKey(heading: string, story: string): string {
  const title = essenceOf(titleOf(heading));
  return title === essenceOf(story) ? `${story} ${dateIn(heading) ?? ""}` : title;
}

function learningsIn(pieces: readonly Piece[]): Piece[] {
  const taken: Piece[] = [];
  let label: Piece | undefined;
  let nested = false;
  for (const piece of pieces) {
    if (label) {
      const inside = piece.depth > label.depth;
      // Bullets beside the label count only if it has neither text nor bullets of its own.
      const beside = piece.depth === label.depth && !nested && !label.text && piece.field !== "status";
      if (inside ? label.depth >= 0 || piece.depth > 0 || piece.field !== "status" : beside) {
        nested ||= inside;
        taken.push(piece.field === "status" ? { ...piece, text: `${piece.label ?? ""}: ${piece.text}` } : piece);
        continue;
      }
    }
    label = opensLearnings(piece) ? piece : undefined;
    nested = false;
    if (label?.text) taken.push({ ...label, continues: false, type: "paragraph" });
  }
  return taken;
}
