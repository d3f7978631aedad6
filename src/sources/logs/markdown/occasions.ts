import { posix } from "node:path";
import type { Entry } from "../../../evidence/entry.js";
import { essenceOf } from "../../../text/tokens.js";
import { timesOf } from "../format.js";
import { isRetractedHeading, isRetractedStatus, isRetractingNote } from "../retractions.js";
import { DATE_LABEL, fieldNamed } from "./fields.js";
import { logFrontMatterLines } from "./front-matter.js";
import { type Piece, type Section, withLabel } from "./sections.js";
import { drawsOnOneMistake } from "./stories.js";
import { dateIn, dayIn, isUpkeep, startsWithDate, storyIn, titleOf } from "./titles.js";

/** Files with such names collect lessons. Others may tell of one incident. */
const COLLECTION = /^(?:lessons?|learnings?|napkin|mistakes|gotchas|errors|history|progress|notes)(?![a-z])/i;

const occasionIn = ({ occasion }: Section) => occasion;

/** Whether the headings in a section name the parts of one story, such as the problem and its fix. */
export function hasParts(section: Section, children: readonly Section[]): boolean {
  if (children.some(occasionIn)) return false;
  const names = [
    ...section.pieces.filter(({ depth }) => depth < 0).map(({ label = "" }) => label),
    ...children.map(({ heading }) => heading),
  ];
  // Under "Problems" or "Rules", many are listed.
  const single = new Set(names.filter((name) => !/s$/i.test(name)).map(fieldNamed));
  const concludes = names.some((name) => ["advice", "lesson"].includes(fieldNamed(name) ?? ""));
  return single.has("problem") ? concludes : single.has("advice") && section.level <= 1;
}

export interface Setting {
  occasion?: string;
  episode?: string;
  day?: string;
}

export const isDated = (section: Section): boolean => section.level > 1 && section.occasion !== undefined;

/** What a file with no dated section says of all that is in it. One that is a write-up is one episode. */
export function settingOfFile(
  path: string,
  text: string,
  top: Section,
  childrenOf: (section: Section) => Section[],
): Setting | undefined {
  const { name } = posix.parse(path);
  const frontMatter = text.split("\n", logFrontMatterLines(text)).find((line) => /^date:/.test(line)) ?? "";
  const dateLine = top.pieces.find(({ label = "" }) => DATE_LABEL.test(label))?.text ?? "";
  const dated =
    [name.replaceAll("_", " "), frontMatter, top.heading, dateLine].find((each) => !isUpkeep(each) && dateIn(each)) ??
    "";
  const story = storyIn(name);
  const date = dateIn(dated);
  const isNamedForOne = !COLLECTION.test(name) || (dated !== top.heading && dateIn(name) !== undefined);
  if (story !== undefined || (isNamedForOne && (date !== undefined || hasParts(top, childrenOf(top)))))
    return { occasion: [date, story, essenceOf(titleOf(top.heading))].join(" "), episode: "file", day: dayIn(dated) };
  // A collection's date may be that of the task it was last overwritten for, or of its first entry of hundreds.
  return date === undefined ? undefined : { occasion: date };
}

/** What the rest of a log says of a section. */
export interface Standing {
  /** How many sections above it have its heading, as when each of a day's tasks gets that day's date. */
  namesakes: number;
  /** It tells one story, whose parts are the sections in it. */
  isIncident: boolean;
}

/** The occasion and the episode of what stands in a section. `whole` is the setting of the file. */
export function settingOf(
  section: Section,
  whole: Setting | undefined,
  standingOf: (section: Section) => Standing | undefined,
): Setting {
  if (whole?.episode) return whole;
  const nameOf = (each: Section) => (each.skipped ? undefined : `${each.heading} ${standingOf(each)?.namesakes ?? 0}`);
  const chain = [...section.parents, section];
  const dated = chain.findLast(occasionIn);
  // Under a bare date, each titled section tells of its own incident. Under a titled one, they are its parts.
  const titled = dated && !titleOf(dated.heading) ? chain[chain.indexOf(dated) + 1] : undefined;
  const owner =
    (titled && !fieldNamed(titled.heading) ? titled : dated) ?? chain.find((each) => standingOf(each)?.isIncident);
  return {
    occasion: dated ? dated.occasion : owner ? essenceOf(owner.heading) : whole?.occasion,
    episode: owner || drawsOnOneMistake(section) ? nameOf(owner ?? section) : undefined,
    day: dayIn(chain.findLast((each) => each.occasion && dayIn(each.heading))?.heading ?? ""),
  };
}

const COUNTER = /^\W*(?:recurrence[- _]count|recurrences|occurrences|times seen|seen count)\W{1,6}(\d+)\b/im;

/** What an entry's own lines say of its date, its count and whether it still holds. */
function factsIn(pieces: readonly Piece[]): Partial<Entry> {
  const labelled = (name: RegExp) => pieces.find(({ label = "" }) => name.test(label))?.text;
  const [first] = pieces;
  const opening = (first?.cells ?? [first?.text ?? ""]).find(startsWithDate);
  const when = opening ?? labelled(DATE_LABEL) ?? "";
  const date = dateIn(when);
  return {
    ...(date !== undefined && { occasion: date, day: dayIn(when) }),
    ...(date !== undefined && opening !== undefined && { episode: undefined }),
    times: timesOf(pieces.map((piece) => COUNTER.exec(withLabel(piece))?.[1]).find(Boolean)),
    retracted:
      isRetractedStatus(labelled(/^status$/i)) ||
      pieces.slice(1).some(({ text, type }) => isRetractingNote(text, type === "item")),
  };
}

/** A section's entries, with when and how often each happened. */
export function withOccasions(entries: readonly Entry[], section: Section, setting: Setting): Entry[] {
  const withdrawn = [...section.parents, section].some(({ heading }) => isRetractedHeading(heading));
  const pieces = section.pieces.toReversed();
  return entries.map((entry, at) => {
    const own: Piece[] = [];
    const end = entries[at + 1]?.line ?? Infinity;
    while ((pieces.at(-1)?.line ?? Infinity) < end) own.push(...pieces.splice(-1));
    const facts = factsIn(own.filter(({ line }) => line >= entry.line));
    return { ...setting, ...facts, retracted: withdrawn || facts.retracted, ...entry };
  });
}
