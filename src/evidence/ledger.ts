import { groupBy, memoize } from "../domain/collections.js";
import type { Observed } from "../domain/reflection.js";
import { shortHash } from "../text/hash.js";
import type { LogDelta, Mark } from "./changes.js";
import { type Aged, type Departure, departureOf } from "./departures.js";
import { anchorOf, isCopy, matchEdits, type Moved, wordsIn } from "./edits.js";
import type { Revision } from "./entry.js";

/** One commit's changes to the logs, or the uncommitted ones. */
export interface LogStep {
  commit?: string;
  parent?: string;
  date?: string;
  reverts?: boolean;
  deltas: readonly LogDelta[];
}

/** An entry through all its edits, moves and copies. */
export interface Lineage {
  id: string;
  /** The step in which it first appeared. */
  step: number;
  observed: Observed;
  mostTimes: number;
  recounts?: Observed[];
  newest: Revision;
  /** A commit in which `newest` stands where it says. */
  commit?: string;
  /** Why it left, unless it came back. */
  departure?: Departure;
  /** It has stood under a date or a story. Until then, the first copy that does is the same sighting. */
  hasOccasion?: boolean;
}

const sightingOf = ({ id, occasion = "" }: Mark) => id + occasion;

/** Follows entries through history, so that each sighting counts once, keeps its first id and has its place in time. */
export class Ledger {
  readonly lineages: Lineage[] = [];
  /** For each step, the highest cycle that a log counted without an entry. */
  readonly clocks: number[] = [];
  private readonly bySighting = new Map<string, Lineage>();
  /** The first lineage with each revision's id. */
  private readonly byId = new Map<string, Lineage>();
  private readonly byAnchor = new Map<string, Lineage[]>();
  private readonly wordsOf = memoize(wordsIn);

  lineageOf(mark: Mark): Lineage | undefined {
    return this.bySighting.get(sightingOf(mark));
  }

  readonly aged = (mark: Mark): Aged => ({ ...mark, step: this.lineageOf(mark)?.step ?? this.clocks.length });

  record(step: LogStep): void {
    const { commit, parent, reverts = false, deltas } = step;
    const vanished = deltas.flatMap((delta) => delta.vanished.map((each) => ({ ...each, delta })));
    const appeared = deltas.flatMap((delta) => delta.appeared.map((each) => ({ ...each, delta })));
    const back = new Set(appeared.map(({ revision }) => this.lineageOf(revision)));
    const gone = vanished.filter(({ revision }) => !back.has(this.lineageOf(revision)));
    const unknown = appeared.filter(({ revision }) => !this.lineageOf(revision));
    const edits = matchEdits(gone, unknown, this.wordsOf);
    const edited = new Set(edits.values());
    const byLog = (entries: Moved[]) => groupBy(entries, ({ delta }) => delta);
    const written = byLog(unknown.filter((each) => !edits.has(each)));
    const left = byLog(gone.filter((each) => !edited.has(each)));

    for (const moved of gone) {
      const lineage = this.lineageOf(moved.revision);
      if (lineage?.newest.id !== moved.revision.id) continue;
      lineage.newest = moved.revision;
      lineage.commit = parent;
      if (edited.has(moved)) continue;
      // A merge shows all of a branch's deletions again, as one. The commit that made each knows better.
      lineage.departure ??= departureOf(moved, {
        reverts,
        left: left.get(moved.delta)?.length ?? 0,
        written: written.get(moved.delta) ?? [],
        aged: this.aged,
      });
    }
    for (const moved of appeared) {
      const { revision } = moved;
      const earlier = this.lineageOf(edits.get(moved)?.revision ?? revision) ?? this.originalOf(revision);
      if (earlier) recount(earlier, revision, step);
      const lineage = earlier ?? this.start(moved, step);
      Object.assign(lineage, { newest: revision, commit, departure: undefined });
      lineage.hasOccasion ||= revision.occasion !== undefined;
      this.bySighting.set(sightingOf(revision), lineage);
      if (!this.byId.has(revision.id)) this.byId.set(revision.id, lineage);
    }
    this.clocks.push(Math.max(0, ...deltas.map(({ clock }) => clock)));
  }

  private originalOf(revision: Revision): Lineage | undefined {
    const twin = this.byId.get(revision.id);
    if (twin && (revision.occasion === undefined || !twin.hasOccasion)) return twin;
    const namesakes = this.byAnchor.get(anchorOf(revision) ?? "");
    return namesakes?.slice(-20).find((lineage) => isCopy(lineage.newest, revision, this.wordsOf));
  }

  private start({ revision, delta }: Moved, { commit, date }: LogStep): Lineage {
    const { stamp, day } = revision;
    // A log that arrives whole was written before its commit, so there its own dates are the better guess.
    const arrivesWhole = !delta.kept && !delta.vanished.length;
    const lineage = {
      id: this.byId.has(revision.id) ? shortHash(sightingOf(revision)) : revision.id,
      step: this.clocks.length,
      observed: { at: stamp ?? (arrivesWhole ? (day ?? date) : (date ?? day)), commit, stamp, day },
      mostTimes: revision.times ?? 1,
      newest: revision,
    };
    this.lineages.push(lineage);
    const anchor = anchorOf(revision);
    if (anchor === undefined) return lineage;
    const namesakes = this.byAnchor.get(anchor);
    if (namesakes) namesakes.push(lineage);
    else this.byAnchor.set(anchor, [lineage]);
    return lineage;
  }
}

/** Notes each step by which the log's own counter passes the highest that it has shown. */
function recount(lineage: Lineage, { times = 1 }: Revision, { commit, date }: LogStep): void {
  if (times <= lineage.mostTimes) return;
  lineage.recounts = [
    ...(lineage.recounts ?? []),
    ...Array<Observed>(times - lineage.mostTimes).fill({ at: date, commit }),
  ];
  lineage.mostTimes = times;
}
