import { sum, unique } from "../domain/collections.js";
import { InputError } from "../domain/errors.js";
import { isAncestor } from "../git/graph.js";
import { listChanges, type Selection } from "../git/history.js";
import { blobsAt, prefetch, readObjects } from "../git/objects.js";
import type { Limits } from "../settings/schema.js";
import { type IndexStore, indexStore } from "./index-store.js";
import type { Past } from "./past.js";

/** How the history of some files is condensed. Contents (`C`) and deltas (`D`) are stored, as JSON. */
export interface Digest<C, D> extends Selection {
  /** Differs whenever the results could. */
  name: string;
  limits: Pick<Limits, "fileBytes" | "historyRevisions">;
  /** The content is undefined for a revision over the limit. */
  parse(path: string, content: Buffer | undefined): C;
  delta(before: C | undefined, after: C | undefined): D;
}

export interface DigestedCommit<D> {
  commit: string;
  parent?: string;
  date: string;
  reverts: boolean;
  deltas: D[];
}

interface Version<C> {
  blob: string;
  content: C;
}

interface Index<C, D> {
  /** All of their past has been read. The first is the one that `versions` is for. */
  tips: string[];
  /** Those of the first tip, oldest first, and those of other branches or of a run that was cut short. */
  commits: DigestedCommit<D>[];
  others: DigestedCommit<D>[];
  paths: string[];
  versions: [path: string, version: Version<C>][];
}

const MOST_TIPS = 50;

/** Progress is saved after so many commits, or after half as many as the index has, since each save writes them all. */
const FEWEST_TO_SAVE = 200;

export interface Digested<C, D> {
  /** The commits that changed the files, oldest first. */
  commits: DigestedCommit<D>[];
  /** The files as they are after those. */
  versions: Map<string, Version<C>>;
  /** Commits up to the head were left unread, as the past is only indexed. */
  isBehind: boolean;
}

/** Only new commits are read. A run that is cut short leaves most of what it has read to the next. */
export async function digestHistory<C, D>(past: Past, digest: Digest<C, D>): Promise<Digested<C, D>> {
  const store = past.cache === undefined ? undefined : indexStore<Index<C, D>>(past.cache, past.dir, digest.name);
  const empty: Index<C, D> = { tips: [], commits: [], others: [], paths: [], versions: [] };
  let index = (await store?.load()) ?? empty;
  const [tip] = index.tips;
  if (tip !== past.head && !past.isOnlyIndexed) {
    index = await advanced(index, past, digest, store);
    await store?.save(index);
  } else if (tip !== undefined && tip !== past.head && !(await isAncestor(past, tip, past.head))) index = empty;
  return { commits: index.commits, versions: new Map(index.versions), isBehind: index.tips[0] !== past.head };
}

async function advanced<C, D>(
  index: Index<C, D>,
  past: Past,
  digest: Digest<C, D>,
  store: IndexStore<Index<C, D>> | undefined,
): Promise<Index<C, D>> {
  const { head } = past;
  const [graph, listed] = await Promise.all([past.graph(), listChanges(past, digest, head, index.tips)]);
  const known = new Map([...index.commits, ...index.others].map((each) => [each.commit, each]));
  const fresh = listed.filter(({ sha }) => !known.has(sha));
  const changes = fresh.flatMap((commit) => commit.changes);
  const blobs = changes.flatMap(({ after }) => after ?? []);
  const kept = [...known.values()].filter(({ commit }) => graph.has(commit));
  refuseTooMany(blobs.length + sum(kept.map(({ deltas }) => deltas.length)), digest.limits.historyRevisions);
  await prefetch(past, blobs);

  const reader = new VersionReader(digest, index.versions);
  const paths = unique([...index.paths, ...changes.map(({ path }) => path)]);
  let saved = known.size;
  for (const { sha, parent, date, reverts, changes: own } of fresh) {
    if (store && known.size - saved >= Math.max(FEWEST_TO_SAVE, saved / 2)) {
      await reader.run(past);
      await store.save({ ...index, paths, others: [...known.values()].slice(index.commits.length) });
      saved = known.size;
    }
    const deltas: D[] = [];
    known.set(sha, { commit: sha, parent, date, reverts, deltas });
    for (const { path, before, after } of own) {
      reader.turnTo(path, before);
      reader.turnTo(path, after, (old, now) => deltas.push(digest.delta(old, now)));
    }
  }
  const atHead = await blobsAt(past, head, paths);
  for (const path of paths) reader.turnTo(path, atHead.get(path));
  return {
    tips: [head, ...index.tips.filter((tip) => !graph.has(tip))].slice(0, MOST_TIPS),
    commits: [...graph.keys()].flatMap((commit) => known.get(commit) ?? []),
    others: [...known.values()].filter(({ commit }) => !graph.has(commit)),
    paths,
    versions: [...(await reader.run(past))],
  };
}

function refuseTooMany(revisions: number, limit: number): void {
  if (revisions <= limit) return;
  const fix = 'Raise limits.historyRevisions in the settings, or set "history: false"';
  throw new InputError(`The logs have ${revisions} revisions, over the limit of ${limit}. ${fix}.`);
}

type OnTurn<C> = (before: C | undefined, after: C | undefined) => void;

/** Steps files through their revisions in batched reads, holding one revision of each. */
class VersionReader<C> {
  private readonly versions: Map<string, Version<C>>;
  private readonly planned: Map<string, string | undefined>;
  private readonly turns: { path: string; blob: string | undefined; onTurn?: OnTurn<C> }[] = [];

  constructor(
    private readonly digest: Digest<C, unknown>,
    versions: readonly [string, Version<C>][],
  ) {
    this.versions = new Map(versions);
    this.planned = new Map(versions.map(([path, { blob }]) => [path, blob]));
  }

  /** Plans to put a file at `blob`, or to delete it. */
  turnTo(path: string, blob: string | undefined, onTurn?: OnTurn<C>): void {
    if (onTurn ?? this.planned.get(path) !== blob) this.turns.push({ path, blob, onTurn });
    this.planned.set(path, blob);
  }

  async run(past: Past): Promise<Map<string, Version<C>>> {
    const { versions, digest } = this;
    const turns = this.turns.splice(0);
    // A deleted file keeps its place in the stream under a name that git answers with "missing".
    const names = turns.map(({ blob }) => blob ?? "-");
    await readObjects(past, names, digest.limits.fileBytes, (at, blob, bytes) => {
      const { path = "", onTurn } = turns[at] ?? {};
      const before = versions.get(path);
      if (blob === undefined) versions.delete(path);
      else if (blob !== before?.blob) versions.set(path, { blob, content: digest.parse(path, bytes) });
      onTurn?.(before?.content, versions.get(path)?.content);
    });
    return versions;
  }
}
