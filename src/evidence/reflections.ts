import { posix } from "node:path";
import { groupBy } from "../domain/collections.js";
import type { Reflection } from "../domain/reflection.js";
import { byAge } from "./departures.js";
import type { Revision } from "./entry.js";
import type { Gathered } from "./gathered.js";
import { Ledger, type Lineage } from "./ledger.js";

/** An entry in its newest words. */
interface Sighting {
  lineage: Lineage;
  revision: Revision;
  standing: boolean;
  cycle: number;
}

/**
 * The ledger's entries as reflections, in the order they entered history, less those that were retracted or
 * taken back. Those that `present` lacks carry the commit that last held them.
 */
export function reflectionsIn(source: string, ledger: Ledger, present: readonly Revision[]): Gathered {
  const standing = new Map<Lineage | undefined, Revision>();
  for (const revision of present) {
    const lineage = ledger.lineageOf(revision);
    const isNewest = ({ id, file }: Revision) =>
      id === lineage?.newest.id && (file === lineage.newest.file || !lineage.newest.retracted);
    const chosen = standing.get(lineage);
    if (!chosen || (!isNewest(chosen) && isNewest(revision))) standing.set(lineage, revision);
  }

  let clock = 0;
  const byStep = groupBy(ledger.lineages, ({ step }) => step);
  const sightings = ledger.clocks.flatMap((counted, step) => {
    const own = (byStep.get(step) ?? []).map((lineage) => ({
      lineage,
      revision: standing.get(lineage) ?? lineage.newest,
      standing: standing.has(lineage),
    }));
    clock = own.reduce((most, { revision }) => Math.max(most, revision.cycle ?? 0), Math.max(clock, counted));
    // History cannot order the entries of one commit, so there their own numbers do.
    return own
      .map((each): Sighting => ({ ...each, cycle: each.revision.cycle ?? ++clock }))
      .sort((a, b) => a.cycle - b.cycle);
  });

  const episodes = new Map<string, string>();
  const episodeOf = ({ lineage, revision: { file, episode } }: Sighting) => {
    if (episode === undefined) return lineage.id;
    const id = episodes.get(file + episode) ?? lineage.id;
    episodes.set(file + episode, id);
    return id;
  };
  const isTakenBack = takenBackIn(ledger, present);
  const isValid = (each: Sighting) => !each.revision.retracted && (each.standing || !isTakenBack(each.lineage));
  const byValidity = groupBy(sightings, isValid);
  return {
    reflections: (byValidity.get(true) ?? []).map((each, order) => reflectionOf(source, each, episodeOf(each), order)),
    clock,
    withdrawn: (byValidity.get(false) ?? []).map(({ lineage }) => lineage.id),
  };
}

/** Where each entry has a file of its own, the folder is the log. */
function takenBackIn(ledger: Ledger, present: readonly Revision[]): (lineage: Lineage) => boolean {
  const folderOf = ({ format, file }: Revision) => `${format} ${posix.dirname(file)}`;
  const byFolder = groupBy(present, folderOf);
  return ({ departure, newest }) => {
    if (departure !== "unfiled") return departure === "taken-back";
    const own = ledger.aged(newest);
    return (byFolder.get(folderOf(newest)) ?? []).some((other) => byAge(ledger.aged(other), own) <= 0);
  };
}

function reflectionOf(
  source: string,
  { lineage, revision, standing, cycle }: Sighting,
  episode: string,
  order: number,
): Reflection {
  const { id, observed, recounts, commit } = lineage;
  const { fingerprint, role, outcome = null, times, paths = [], format, title, statements, feedback, task } = revision;
  const origin = { file: revision.file, line: revision.line, commit: standing ? undefined : commit };
  return {
    id,
    fingerprint,
    source,
    role,
    episode,
    order,
    cycle,
    outcome,
    origin,
    observed,
    times,
    recounts,
    paths,
    format,
    title,
    statements,
    feedback,
    task,
  };
}
