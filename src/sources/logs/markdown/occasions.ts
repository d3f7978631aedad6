import { posix } from "node:path";
import { groupBy, memoize } from "../../../domain/collections.js";
import type { Entry } from "../../../evidence/entry.js";
import { essenceOf } from "../../../text/tokens.js";
import { type Reader, timesOf } from "../format.js";
import { isRetractedHeading, isRetractedStatus, isRetractingNote } from "../retractions.js";
import { DATE_LABEL, fieldNamed } from "./fields.js";
import { logFrontMatterLines } from "./front-matter.js";
import { sectionsOf } from "./outline.js";
import { type Piece, type Section, withLabel } from "./sections.js";
import { drawsOnOneMistake } from "./stories.js";
import { dateIn, dayIn, isUpkeep, startsWithDate, storyIn, titleOf } from "./titles.js";

/** Files with such names collect lessons. Others may tell of one incident. */
const COLLECTION = /^(?:lessons?|learnings?|napkin|mistakes|gotchas|errors|history|progress|notes)(?![a-z])/i;

/** The date and the story that a heading names. */
function occasionIn({ heading, level }: Section): string | undefined {
  const story = storyIn(heading);
  // "Fix UTF-8 handling" names no story.
  const leading = story !== undefined && titleOf(heading).startsWith(story) ? story : undefined;
  const parts = [dateIn(heading), leading].filter(Boolean);
  const isLogTitle = level === 1 && !startsWithDate(heading) && leading === undefined;
  return !parts.length || isLogTitle || isUpkeep(heading) ? undefined : parts.join(" ");
}

/** Whether the headings in a section name the parts of one story, such as the problem and its fix. */
function hasParts(section: Section, children: readonly Section[]): boolean {
  const names = [
    ...section.pieces.filter(({ depth }) => depth < 0).map(({ label = "" }) => label),
    ...children.map(({ heading }) => heading),
  ];
  // Under "Problems" or "Rules", many are listed.
  const single = new Set(names.filter((name) => !/s$/i.test(name)).map(fieldNamed));
  const concludes = names.some((name) => ["advice", "lesson"].includes(fieldNamed(name) ?? ""));
  const isOneStory = single.has("problem") ? concludes : single.has("advice") && section.level <= 1;
  return isOneStory && !children.some(occasionIn);
}

interface Setting {
  occasion?: string;
  episode?: string;
  day?: string;
}

/** What a file says of all that is in it. One that is a write-up is one episode. */
function settingOfFile(
  path: string,
  text: string,
  sections: readonly Section[],
  childrenOf: (section: Section) => Section[],
): Setting | undefined {
  const { name } = posix.parse(path);
  const titles = sections.filter(({ level }) => level === 1);
  const [top = sections[0]] = titles;
  const frontMatter = text.split("\n", logFrontMatterLines(text)).find((line) => /^date:/.test(line)) ?? "";
  if (!top || titles.length > 1 || sections.some((each) => each.level > 1 && occasionIn(each))) return undefined;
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

/** Gives the occasion and the episode of what stands in each section. */
function settingFinder(path: string, text: string, sections: readonly Section[]): (section: Section) => Setting {
  const byParent = groupBy(sections, ({ parents }) => parents.at(-1));
  const childrenOf = (section: Section) => byParent.get(section) ?? [];
  const whole = settingOfFile(path, text, sections, childrenOf);
  const occasionOf = memoize(occasionIn);
  const isIncident = memoize((section: Section) => section.level > 1 && hasParts(section, childrenOf(section)));
  // Headings may repeat, as when each of a day's tasks gets that day's date.
  const names = new Map<Section, string>();
  for (const [heading, namesakes] of groupBy(sections, ({ heading }) => heading))
    namesakes.forEach((section, at) => names.set(section, `${heading} ${at}`));

  return (section) => {
    if (whole?.episode) return whole;
    const chain = [...section.parents, section];
    const dated = chain.findLast(occasionOf);
    // Under a bare date, each titled section tells of its own incident. Under a titled one, they are its parts.
    const titled = dated && !titleOf(dated.heading) ? chain[chain.indexOf(dated) + 1] : undefined;
    const owner = (titled && !fieldNamed(titled.heading) ? titled : dated) ?? chain.find(isIncident);
    const occasion = dated ? occasionOf(dated) : owner ? essenceOf(owner.heading) : whole?.occasion;
    return {
      occasion,
      episode: owner || drawsOnOneMistake(section) ? names.get(owner ?? section) : undefined,
      day: dayIn(chain.findLast((each) => occasionOf(each) && dayIn(each.heading))?.heading ?? ""),
    };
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

/** Makes a reader from one that takes a section at a time, and adds when and how often each entry happened. */
export function bySection(entriesIn: (section: Section) => Entry[]): Reader {
  return (text, context) => {
    const sections = sectionsOf(text, context);
    const settingOf = settingFinder(context.path, text, sections);
    return sections.flatMap((section) => {
      const entries = entriesIn(section);
      if (!entries.length) return [];
      const setting = settingOf(section);
      const withdrawn = [...section.parents, section].some(({ heading }) => isRetractedHeading(heading));
      const pieces = section.pieces.toReversed();
      return entries.map((entry, at) => {
        const own: Piece[] = [];
        const end = entries[at + 1]?.line ?? Infinity;
        while ((pieces.at(-1)?.line ?? Infinity) < end) own.push(...pieces.splice(-1));
        const facts = factsIn(own.filter(({ line }) => line >= entry.line));
        return { ...setting, ...facts, retracted: withdrawn || facts.retracted, ...entry };
      });
    });
  };
}
