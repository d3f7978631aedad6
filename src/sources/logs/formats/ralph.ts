import type { Entry } from "../../../evidence/entry.js";
import { essenceOf } from "../../../text/tokens.js";
import type { Reader } from "../format.js";
import { headingLead } from "../markdown/leads.js";
import { itemsOf, noteStatement, textOf } from "../markdown/notes.js";
import { bySection } from "../markdown/by-section.js";
import { FIELD_HEADING, type Piece, type Section, withLabel } from "../markdown/sections.js";
import { dateIn, dayIn, storyIn, titleOf } from "../markdown/titles.js";
import { isSample, isSubHeading, namesLearnings } from "./ralph-labels.js";
import { holdsMemories, readMemories } from "./ralph-memories.js";
import { namesStory, withStoryHeadings } from "./ralph-stories.js";
import { outcomeNamed } from "./record.js";

const opensLearnings = ({ field, label = "" }: Piece) => field === "lesson" && namesLearnings(label);

/** What a Ralph loop keeps: a progress log, or memories. */
export const readRalph: Reader = (text, context) =>
  (holdsMemories(text, context.path) ? readMemories : readStories)(text, context);

/** `## DATE - STORY`, a status report, then "Learnings for future iterations" with one lesson in each bullet. */
const readStories: Reader = bySection((section) => {
  // A line of dashes ends an entry. Bullets after it, with no label, belong to the digest.
  const stretches: Piece[][] = [[]];
  for (const piece of section.pieces) {
    if (piece.type === "rule") stretches.push([]);
    else stretches.at(-1)?.push(piece);
  }
  return stretches.flatMap((pieces, at) => {
    const story = at === 0 ? storyAbove(section) : undefined;
    if (!story) return entryOf(learningsIn(pieces), pieces, at === 0 && section.level > 1 ? section : undefined);
    // Here the section's own heading is the label.
    const label: Piece = { ...FIELD_HEADING, line: section.line, label: "Learnings", field: "lesson" };
    const learnings = learningsIn([label, ...pieces]);
    return entryOf(learnings, story.pieces, { heading: story.heading, line: section.line }).map((entry) => ({
      ...entry,
      episode: entry.episode ?? story.heading,
    }));
  });
}, withStoryHeadings);

/** The story whose learnings a section holds, under a sub-heading for them or for one kind of them. */
function storyAbove(section: Section): Section | undefined {
  const chain = [...section.parents, section];
  const at = chain.findLastIndex(({ heading }) => namesStory(heading));
  const story = chain[at];
  if (!story || (story.level === 1 && !storyIn(story.heading))) return undefined;
  return chain.slice(at + 1).some(({ heading }) => namesLearnings(heading) || isSample(heading)) ? story : undefined;
}

/** Leaves nothing of a sub-heading but its place, so that each item under it is a lesson of its own. */
const withoutSubHeadings = (pieces: readonly Piece[]): Piece[] =>
  pieces.map((piece, at) =>
    (pieces[at + 1]?.depth ?? 0) > piece.depth && !piece.continues && isSubHeading(piece)
      ? { ...piece, field: "lesson", text: "" }
      : piece,
  );

function entryOf(
  learnings: readonly Piece[],
  pieces: readonly Piece[],
  headed?: Pick<Section, "heading" | "line">,
): Entry[] {
  const ofStory = headingLead(headed?.heading ?? "");
  const statements = itemsOf(withoutSubHeadings(learnings))
    .filter((note) => textOf(note) && !isSample(textOf(note)))
    .map((note, at) => noteStatement(note, "lesson", at))
    // A story's heading names the task. What was learned is for other tasks.
    .map((statement) => ({ ...statement, leads: statement.leads?.filter((lead) => !ofStory.includes(lead)) }));
  if (!statements.length) return [];
  const heading = headed?.heading ?? pieces[0]?.text.slice(0, 200) ?? "";
  const story = storyIn(heading);
  return [
    {
      line: headed?.line ?? pieces[0]?.line ?? 1,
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
        taken.push(piece.field === "status" ? { ...piece, caption: undefined, text: withLabel(piece) } : piece);
        continue;
      }
    }
    if (label && isSample(piece.text)) label = { ...piece, text: "" };
    else label = opensLearnings(piece) ? piece : undefined;
    nested = false;
    if (label?.text) taken.push({ ...label, continues: false, type: "paragraph" });
  }
  return taken;
}
