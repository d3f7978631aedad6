import { groupBy, once } from "../../../domain/collections.js";
import type { Entry } from "../../../evidence/entry.js";
import type { Reader } from "../format.js";
import { withoutCredits } from "./credits.js";
import { addLeads, hasOneTitle } from "./leads.js";
import {
  hasParts,
  isDated,
  type Setting,
  settingOf,
  settingOfFile,
  type Standing,
  withOccasions,
} from "./occasions.js";
import type { Section } from "./sections.js";
import { type Cut, inStretches, type Prepared, type Stretch, uncut } from "./stretches.js";

type EntriesIn = (section: Section) => Entry[];

const asItIs = (text: string): Prepared => ({ text, isClosed: true });

/**
 * Makes a reader from one that takes a section at a time, and adds when and how often each entry happened. In a series
 * of revisions it reads only the sections that have changed, so `entriesIn` must look at nothing but the section and
 * those that it lies in.
 */
export function bySection(entriesIn: EntriesIn, prepare = asItIs): Reader {
  const logs = new WeakMap<object, SectionedLog>();
  return (text, context) => {
    const { series, path } = context;
    const cutter = { context, prepare };
    const earlier = series && logs.get(series);
    const cut = series && inStretches(text, cutter, earlier?.cut);
    const entries = cut && earlier?.turnTo(cut);
    if (entries) return entries;
    const log = new SectionedLog(path, entriesIn, series !== undefined);
    if (series) logs.set(series, log);
    return log.turnTo((cut && earlier ? inStretches(text, cutter) : cut) ?? uncut(text, cutter)) ?? [];
  };
}

/** What was read in a section. It holds as long as its standing does, and that of the sections around it. */
interface Reading extends Standing {
  entries: Entry[];
  /** The line of the first, counted from the start of its stretch. */
  below: number;
}

const sectionsIn = (stretches: readonly Stretch[]) => stretches.flatMap(({ sections }) => sections);

/** A log's entries, with all that one section's entries take from the others, kept up from revision to revision. */
class SectionedLog {
  cut: Cut | undefined;
  private entries: Entry[] = [];
  /** Where in `entries` those of each stretch start, and those of the last end. */
  private bounds: number[] = [];
  private readonly readings = new WeakMap<Section, Reading>();
  private readonly headings = new Map<string, number>();
  private readonly titles = new Set<Section>();
  private readonly dated = new Set<Section>();
  private whole: Setting | undefined;
  private byParent = () => new Map<Section | undefined, Section[]>();

  constructor(
    private readonly path: string,
    private readonly entriesIn: EntriesIn,
    private readonly isKept: boolean,
  ) {}

  /** Undefined if the log has gained or lost its one title. All leads depend on that, so it must be read anew. */
  turnTo(cut: Cut): Entry[] | undefined {
    const [added, dropped] = [sectionsIn(cut.added), sectionsIn(cut.dropped)];
    const hadOneTitle = hasOneTitle([...this.titles]);
    const hasNamesakes = this.exchange(dropped, added);
    const isTitled = hasOneTitle([...this.titles]);
    if (this.cut && isTitled !== hadOneTitle) return undefined;

    const fresh = added.filter((section) => !this.readings.has(section));
    addLeads(fresh, isTitled);
    for (const section of fresh) section.pieces = withoutCredits(section.pieces);
    this.byParent = once(() => childrenIn(cut));
    const whole = this.settingOfFile(cut);
    const hasNewSetting = JSON.stringify(whole) !== JSON.stringify(this.whole);
    this.whole = whole;
    // Sections that were there may be in `added` too, and others may lie in them.
    const parents = new Set([...added, ...dropped].flatMap(({ parents }) => parents));
    const changesParent = [...parents, ...added.filter(({ hasChildren }) => hasChildren)].some((parent) => {
      const was = this.readings.get(parent)?.isIncident;
      return was !== undefined && was !== this.isIncident(parent);
    });
    this.read(cut, hasNewSetting ? "all" : hasNamesakes || changesParent ? "each" : "added");
    this.cut = cut;
    return this.entries;
  }

  /** Says whether that may change the number that a section which stays, or one around it, has among its namesakes. */
  private exchange(dropped: readonly Section[], added: readonly Section[]): boolean {
    const countOf = ({ heading }: Section) => this.headings.get(heading) ?? 0;
    const isRepeatedParent = (section: Section) => section.hasChildren && countOf(section) > 1;
    const wasRepeated = dropped.some(isRepeatedParent);
    for (const section of dropped) this.count(section, -1);
    const stays = dropped.some(countOf) || added.some(countOf);
    for (const section of added) this.count(section, 1);
    return wasRepeated || stays || added.some(isRepeatedParent);
  }

  private count(section: Section, by: 1 | -1): void {
    const { heading, level, skipped } = section;
    const act = by > 0 ? "add" : "delete";
    if (level === 1) this.titles[act](section);
    if (skipped) return;
    if (isDated(section)) this.dated[act](section);
    this.headings.set(heading, (this.headings.get(heading) ?? 0) + by);
  }

  private readonly childrenOf = (section: Section) => (section.hasChildren ? (this.byParent().get(section) ?? []) : []);

  private isIncident(section: Section): boolean {
    return section.level > 1 && hasParts(section, this.childrenOf(section));
  }

  private settingOfFile({ stretches: [first] }: Cut): Setting | undefined {
    const [top = first?.sections[0], second] = [...this.titles].filter(({ skipped }) => !skipped);
    if (!first || !top || second || this.dated.size) return undefined;
    return settingOfFile(this.path, first.prepared, top, this.childrenOf);
  }

  /** Reads `all` sections again, or `each` whose standing has changed, or looks only at the `added` ones. */
  private read({ stretches, origins, offsets }: Cut, which: "all" | "each" | "added"): void {
    const entries: Entry[] = [];
    const bounds = [0];
    const seen = new Map<string, number>();
    const reread = new Set<Section>();
    const offsetsBefore = this.cut?.offsets ?? [];
    stretches.forEach((stretch, at) => {
      const origin = origins[at] ?? -1;
      const offset = offsets[at] ?? 0;
      if (which === "added" && origin >= 0) {
        const by = offset - (offsetsBefore[origin] ?? 0);
        for (let each = this.bounds[origin] ?? 0; each < (this.bounds[origin + 1] ?? 0); each++) {
          const entry = this.entries[each];
          if (entry) entries.push(by ? moved(entry, by) : entry);
        }
      } else {
        for (const section of stretch.sections) {
          const namesakes = seen.get(section.heading) ?? 0;
          if (!section.skipped) seen.set(section.heading, namesakes + 1);
          const isStale = which === "all" || (reread.size > 0 && section.parents.some((each) => reread.has(each)));
          const before = this.readings.get(section);
          const reading = this.readingOf(section, namesakes, isStale ? undefined : before);
          if (reading !== before && section.hasChildren) reread.add(section);
          const by = offset + reading.below - (reading.entries[0]?.line ?? 0);
          for (const entry of reading.entries) entries.push(by ? moved(entry, by) : entry);
        }
      }
      bounds.push(entries.length);
    });
    [this.entries, this.bounds] = [entries, bounds];
  }

  private readingOf(section: Section, namesakes: number, before: Reading | undefined): Reading {
    const isIncident = before && !section.hasChildren ? before.isIncident : this.isIncident(section);
    if (before?.namesakes === namesakes && before.isIncident === isIncident) return before;
    const reading: Reading = { namesakes, isIncident, entries: [], below: 0 };
    this.readings.set(section, reading);
    const found = section.skipped ? [] : this.entriesIn(section);
    if (!found.length) return reading;
    const setting = settingOf(section, this.whole, (each) => this.readings.get(each));
    const entries = withOccasions(found, section, setting);
    // Clones share their shapes, as what was spread does not, and so are many times quicker to move.
    reading.entries = this.isKept ? structuredClone(entries) : entries;
    reading.below = reading.entries[0]?.line ?? 0;
    return reading;
  }
}

function childrenIn({ stretches }: Cut): Map<Section | undefined, Section[]> {
  const kept: Section[] = [];
  for (const { sections } of stretches) for (const section of sections) if (!section.skipped) kept.push(section);
  return groupBy(kept, ({ parents }) => parents[parents.length - 1]);
}

/** In place, since an entry at the top of a log moves all others, and the parser knows each by its identity. */
function moved(entry: Entry, by: number): Entry {
  entry.line += by;
  for (const statement of entry.statements) statement.line += by;
  return entry;
}
