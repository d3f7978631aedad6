import { groupBy, once } from "../../../domain/collections.js";
import type { Entry } from "../../../evidence/entry.js";
import type { Reader } from "../format.js";
import { withoutCredits } from "./credits.js";
import { addLeads, hasOneTitle } from "./leads.js";
import { hasParts, isDated, type Setting, settingOf, settingOfFile, type Standing, withOccasions } from "./occasions.js";
import type { Section } from "./sections.js";
import { type Cut, inStretches, type Prepared, uncut } from "./stretches.js";

/** What one revision of a log leaves for the next. */
interface Memory {
  revision: number;
  cut: Cut<Digest>;
  hasOneTitle: boolean;
  /** The setting of the file, as JSON. */
  setting: string | undefined;
  tallies: Map<string, Tally>;
}

/** How often a heading has come in the last revision that had it. */
interface Tally {
  count: number;
  revision: number;
}

/** All that each revision needs of a stretch, so that it need not look into the sections of those that have stayed. */
interface Digest {
  titles: Section[];
  isDated: boolean;
  readings?: Reading[];
}

/** What was read in a section. It holds as long as its standing does, and that of the sections around it. */
interface Reading extends Standing {
  section: Section;
  tally: Tally;
  hasChildren: boolean;
  entries?: Entry[];
  /** How many lines stood above its stretch. */
  offset: number;
}

type EntriesIn = (section: Section) => Entry[];

const asItIs = (text: string): Prepared => ({ text, isClosed: true });

const digest = (sections: readonly Section[]): Digest => ({
  titles: sections.filter(({ level }) => level === 1),
  isDated: sections.some((section) => !section.skipped && isDated(section)),
  readings: undefined,
});

/**
 * Makes a reader from one that takes a section at a time, and adds when and how often each entry happened. In a series
 * of revisions it reads only the sections that have changed, so `entriesIn` must look at nothing but the section and
 * those that it lies in.
 */
export function bySection(entriesIn: EntriesIn, prepare = asItIs): Reader {
  const memories = new WeakMap<object, Memory>();
  return (text, context) => {
    const { series, path } = context;
    const cutter = { context, prepare, digest };
    const cutUp = (previous?: Cut<Digest>) => (series && inStretches(text, previous, cutter)) ?? uncut(text, cutter);
    const earlier = series && memories.get(series);
    let cut = cutUp(earlier?.cut);
    const isTitled = hasOneTitle(titlesIn(cut));
    // The leads of every piece depend on it.
    if (earlier && earlier.hasOneTitle !== isTitled) cut = cutUp();
    const tallies = earlier?.tallies ?? new Map<string, Tally>();
    for (const stretch of cut.stretches) stretch.digest.readings ??= unread(stretch.sections, isTitled, tallies);

    const childrenOf = childFinder(cut);
    const whole = wholeSetting(path, cut, childrenOf);
    const revision = (earlier?.revision ?? 0) + 1;
    const memory = { revision, cut, hasOneTitle: isTitled, setting: JSON.stringify(whole), tallies };
    if (series) memories.set(series, memory);
    return entriesOf(memory, memory.setting !== earlier?.setting, childrenOf, (section, standingOf) => {
      const found = section.skipped ? [] : entriesIn(section);
      const entries = found.length ? withOccasions(found, section, settingOf(section, whole, standingOf)) : [];
      // Clones share their shapes, as what was spread does not, and so are many times quicker to move.
      return series ? structuredClone(entries) : entries;
    });
  };
}

function titlesIn({ stretches }: Cut<Digest>): Section[] {
  const all: Section[] = [];
  for (const stretch of stretches) for (const title of stretch.digest.titles) all.push(title);
  return all;
}

function unread(sections: readonly Section[], isTitled: boolean, tallies: Memory["tallies"]): Reading[] {
  addLeads(sections, isTitled);
  return sections.map((section) => {
    const { heading, hasChildren, skipped } = section;
    section.pieces = withoutCredits(section.pieces);
    const tally = (skipped ? undefined : tallies.get(heading)) ?? { count: 0, revision: 0 };
    if (!skipped) tallies.set(heading, tally);
    return { section, tally, hasChildren, namesakes: 0, isIncident: false, entries: undefined, offset: 0 };
  });
}

type ChildrenOf = (section: Section) => Section[];

function childFinder({ stretches }: Cut<Digest>): ChildrenOf {
  const byParent = once(() => {
    const kept: Section[] = [];
    for (const { sections } of stretches) for (const section of sections) if (!section.skipped) kept.push(section);
    return groupBy(kept, ({ parents }) => parents[parents.length - 1]);
  });
  return (section) => (section.hasChildren ? (byParent().get(section) ?? []) : []);
}

function wholeSetting(path: string, cut: Cut<Digest>, childrenOf: ChildrenOf): Setting | undefined {
  const [first] = cut.stretches;
  if (!first || cut.stretches.some((stretch) => stretch.digest.isDated)) return undefined;
  const [top = first.sections[0], second] = titlesIn(cut).filter(({ skipped }) => !skipped);
  return top && !second ? settingOfFile(path, first.prepared, top, childrenOf) : undefined;
}

/** Reads each section that is new or has a new standing, or `all`. This runs for each section of each commit. */
function entriesOf(
  memory: Memory,
  all: boolean,
  childrenOf: ChildrenOf,
  read: (section: Section, standingOf: (section: Section) => Standing | undefined) => Entry[],
): Entry[] {
  const entries: Entry[] = [];
  const standings = new Map<Section, Standing>();
  const reread = new Set<Section>();
  const [standingOf, isReread] = [(each: Section) => standings.get(each), (each: Section) => reread.has(each)];
  let offset = 0;
  for (const stretch of memory.cut.stretches) {
    for (const reading of stretch.digest.readings ?? []) {
      const { section, tally, hasChildren } = reading;
      const namesakes = tally.revision === memory.revision ? tally.count : 0;
      tally.count = namesakes + 1;
      tally.revision = memory.revision;
      const isIncident =
        reading.entries && !hasChildren
          ? reading.isIncident
          : section.level > 1 && hasParts(section, childrenOf(section));
      const stands = !all && reading.namesakes === namesakes && reading.isIncident === isIncident;
      if (!reading.entries || !stands || (reread.size && section.parents.some(isReread))) {
        standings.set(section, Object.assign(reading, { namesakes, isIncident, offset: 0 }));
        if (hasChildren) reread.add(section);
        reading.entries = read(section, standingOf);
      } else if (hasChildren) standings.set(section, reading);
      if (reading.offset !== offset) move(reading.entries, offset - reading.offset);
      reading.offset = offset;
      for (const entry of reading.entries) entries.push(entry);
    }
    offset += stretch.lines;
  }
  return entries;
}

/** In place, since an entry at the top of a log moves all others, and the parser knows each by its identity. */
function move(entries: readonly Entry[], by: number): void {
  for (const entry of entries) {
    entry.line += by;
    for (const statement of entry.statements) statement.line += by;
  }
}
