import type { Reflection } from "../domain/reflection.js";
import { anchorOf, isCopy, matchEdits } from "./edits.js";
import type { ParsedLog, Revision } from "./entry.js";

/** One commit's changes to the logs, or the uncommitted ones. */
export interface Step {
  commit?: string;
  parent?: string;
  date?: string;
  files: { before: ParsedLog; after: ParsedLog }[];
}

/** An entry through all its edits, moves and copies. */
interface Lineage {
  id: string;
  cycle: number;
  enteredAt?: string;
  newest: Revision;
  /** A commit in which `newest` stands where it says. */
  commit?: string;
}

/** Follows entries through history, so that each counts once, keeps its first id and has its place on the clock. */
export class Ledger {
  clock = 0;
  private readonly lineages: Lineage[] = [];
  private readonly byId = new Map<string, Lineage>();
  private readonly byAnchor = new Map<string, Lineage[]>();

  record({ commit, parent, date, files }: Step): void {
    const before = files.flatMap((file) => file.before.revisions);
    const after = files.flatMap((file) => file.after.revisions);
    const wasThere = new Set(before.map(({ id }) => id));
    const isThere = new Set(after.map(({ id }) => id));
    const vanished = before.filter(({ id }) => !isThere.has(id));
    const appeared = after.filter(({ id }) => !wasThere.has(id));
    const edits = matchEdits(
      vanished,
      appeared.filter(({ id }) => !this.byId.has(id)),
    );

    for (const revision of vanished) {
      const lineage = this.byId.get(revision.id);
      if (lineage?.newest.id === revision.id) Object.assign(lineage, { newest: revision, commit: parent });
    }
    this.clock = files.reduce((most, file) => Math.max(most, file.after.clock), this.clock);
    for (const revision of appeared) {
      const lineage =
        this.byId.get(edits.get(revision)?.id ?? revision.id) ??
        this.originalOf(revision) ??
        this.start(revision, date);
      Object.assign(lineage, { newest: revision, commit });
      this.byId.set(revision.id, lineage);
    }
  }

  /** Every reflection so far, by cycle. Those that `present` lacks carry the commit that last held them. */
  reflections(present: readonly Revision[]): Reflection[] {
    const standing = new Map<Lineage | undefined, Revision>();
    for (const revision of present) {
      const lineage = this.byId.get(revision.id);
      const chosen = standing.get(lineage);
      if (!chosen || (revision.id !== chosen.id && revision.id === lineage?.newest.id)) standing.set(lineage, revision);
    }
    const reflections = this.lineages.map((lineage): Reflection => {
      const { id, cycle, enteredAt } = lineage;
      const {
        role,
        outcome = null,
        file,
        line,
        format,
        title,
        statements,
        details,
      } = standing.get(lineage) ?? lineage.newest;
      const commit = standing.has(lineage) ? undefined : lineage.commit;
      return { id, role, cycle, outcome, file, line, commit, format, title, enteredAt, statements, details };
    });
    return reflections.sort((a, b) => a.cycle - b.cycle);
  }

  private originalOf(revision: Revision): Lineage | undefined {
    const namesakes = this.byAnchor.get(anchorOf(revision) ?? "");
    return namesakes?.slice(-20).find((lineage) => isCopy(lineage.newest, revision));
  }

  private start(revision: Revision, enteredAt: string | undefined): Lineage {
    const lineage = { id: revision.id, cycle: revision.cycle ?? ++this.clock, enteredAt, newest: revision };
    this.lineages.push(lineage);
    const anchor = anchorOf(revision);
    if (anchor === undefined) return lineage;
    const namesakes = this.byAnchor.get(anchor);
    if (namesakes) namesakes.push(lineage);
    else this.byAnchor.set(anchor, [lineage]);
    return lineage;
  }
}
