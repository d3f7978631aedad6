import { groupBy } from "../../../domain/collections.js";
import type { Statement } from "../../../domain/reflection.js";
import type { Entry } from "../../../evidence/entry.js";
import { essenceOf } from "../../../text/tokens.js";
import type { Reader } from "../format.js";
import type { Note } from "../markdown/notes.js";
import { sectionsOf } from "../markdown/outline.js";
import type { Section } from "../markdown/sections.js";
import { dateIn, dayIn, hasDate } from "../markdown/titles.js";
import { nameOf, subjectOf } from "./headings.js";
import { asPassages, isAside, type Part, partsOf, pointsIn, pointsOf, proseOf } from "./parts.js";

/** The minutes of a meeting: `**Kim (QA)**: "…"`. */
const SPEECH = /^\*\*[^*]{1,60}\*\*:? ["“]/;

/** Under "Findings", a short heading such as "What went well" names a list of its own. */
const namesList = (heading: string) => subjectOf(heading) !== undefined && nameOf(heading).split(" ").length <= 3;

/** The points of a part whose headings say that it teaches. Elsewhere, only what is labelled as a lesson. */
function lessonsIn(whole: Part): Statement[][] {
  const part = { ...whole, pieces: whole.pieces.filter(({ text }) => !SPEECH.test(text)) };
  const outermost = part.headings.findIndex(subjectOf);
  if (isAside(part) || subjectOf(part.headings[outermost] ?? "") === "status") return [];
  const named = Math.max(outermost, part.headings.findLastIndex(namesList));
  const heading = part.headings[named] ?? "";
  const subject = subjectOf(heading);
  if (subject === undefined) return pointsIn(proseOf(part).filter(isLabelledLesson));
  // "Successes" lists what was delivered; "What worked" says how.
  const isReport = subject === "status" || (subject === "worked" && /^(?:success|win)/.test(nameOf(heading)));
  return isReport ? [] : pointsOf(part, subject, named);
}

const isLabelledLesson = ({ head }: Note) => /\b(?:lesson|learn|takeaway)/i.test(head.label ?? "");

/** One review is one entry and one episode. `when` holds the texts that may date it, the surest first. */
function reviewOf(top: Section | undefined, parts: readonly Part[], when: readonly string[]): Entry[] {
  const statements = asPassages(parts.flatMap(lessonsIn));
  const dated = when.find(dateIn) ?? "";
  const heading = essenceOf(top?.heading ?? "") || undefined;
  const occasion = [dateIn(dated), heading].join(" ");
  return statements.length ? [{ line: top?.line ?? 1, statements, heading, occasion, day: dayIn(dated) }] : [];
}

const openingOf = (section: Section | undefined) =>
  section
    ? [
        section.heading,
        ...section.pieces
          .slice(0, 6)
          .flatMap(({ type, text }) => (type === "paragraph" && text.length < 200 ? text : [])),
      ]
    : [];

function wholeReview(sections: readonly Section[], path: string): Entry[] {
  const top = sections.find(({ level }) => level > 0);
  return reviewOf(top, partsOf(sections), [path, ...openingOf(top)]);
}

/** A file that is one review: lists under headings such as "Challenges" and "Key lessons", among figures and plans. */
export const readRetrospective: Reader = (text, context) => wholeReview(sectionsOf(text, context), context.path);

/** A milestone has a number, a name after a colon, or a date. A digest of all of them has none. */
const isOccasion = (section: Section) =>
  section.level === 2 && (/[\d:：]/.test(section.heading) || openingOf(section).some(hasDate));

/** A file with a review under each second-level heading. */
export const readRetrospectives: Reader = (text, context) => {
  const sections = sectionsOf(text, context);
  const occasions = new Set(sections.filter(isOccasion));
  const ownerOf = ({ section }: Part) => [...section.parents, section].find((each) => occasions.has(each));
  const reviews = [...groupBy(partsOf(sections), ownerOf)].flatMap(([top, parts]) => {
    // A milestone's own name says nothing of what its parts are.
    const within = parts.map((part) => ({
      ...part,
      headings: part.headings.slice(part.headings.indexOf(top?.heading ?? "") + 1),
    }));
    return top ? reviewOf(top, within, openingOf(top)) : [];
  });
  return reviews.length ? reviews : wholeReview(sections, context.path);
};

const DATE_LINE = /^(?:#{1,4} )?\**date\**:\**(.*)/i;
const LABEL_LINE = /^(?:#{1,4} )?\**(\p{L}[\p{L}_ &/-]{2,60})\**:\** *$/u;

/** The same in plain text: "Date:" opens a review, and a line such as "Learnings:" a list. */
export const readTaskReviews: Reader = (text, context) => {
  const lines = text.split("\n").map((line) => {
    if (/^-{3,} *$/.test(line)) return "";
    return DATE_LINE.test(line) ? line.replace(DATE_LINE, "## $1") : line.replace(LABEL_LINE, "### $1");
  });
  return readRetrospectives(lines.join("\n"), context);
};
