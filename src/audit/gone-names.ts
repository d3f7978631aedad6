import { groupBy, memoize, unique } from "../domain/collections.js";
import { ignoredAmong } from "../git/ignored.js";
import type { Repo } from "../git/run.js";
import {
  diffFiles,
  type FileDiff,
  listEdits,
  listFirstParents,
  listRaw,
  type LoggedCommit,
  type TreeEntry,
} from "../git/trees.js";
import { plainText } from "../text/encoding.js";
import { FactArchive, LARGEST_SOURCE, readBlobs } from "./blobs.js";
import { claimOf, type Fact, factFinder } from "./facts.js";
import { renamedCommand, renamedSymbol } from "./moves.js";
import type { PlaybookPast } from "./playbook-past.js";
import type { NameReference } from "./reference.js";
import type { Removal } from "./removal.js";

/** Searching every commit would read all of history. These are looked at: where a name was first written, and a few others. */
const MOST_WRITINGS = 16;
/** Of this many more, only the files that they changed are read: a name is often written down with its code. */
const MOST_GLANCES = 200;
const STEPS_BACK = [1, 2, 4, 16, 64, 256, 1024];
/** How often a definition is followed from one file to another. */
const MOST_MOVES = 8;

const beforeOf = ({ path, before }: FileDiff): TreeEntry => ({ path, blob: before });
const afterOf = ({ path, after }: FileDiff): TreeEntry => ({ path, blob: after });

/** The facts that were once true, each with the commit that ended that. */
export async function goneNames(
  repo: Repo & { prefix: string },
  missing: readonly NameReference[],
  past: PlaybookPast,
): Promise<Removal[]> {
  if (!missing.length) return [];
  const facts = unique(missing.flatMap((each) => claimOf(each).proofs));
  const archive = new FactArchive(repo, factFinder(facts));
  // None of the facts holds now, so at any commit only the files that have changed since can show one.
  const changedSince = memoize(async (commit: string) => (await diffFiles(repo, commit, "HEAD")).map(beforeOf));
  const holdersAt = memoize(async (commit: string) => {
    const files = await changedSince(commit);
    await archive.read(files);
    const held = files.flatMap((file) => archive.factsOf(file).map((fact) => ({ fact, path: file.path })));
    return groupBy(held, ({ fact }) => fact);
  });

  const writings = await past.writings(missing);
  const writers = unique(writings.values()).reverse();
  const line = await listFirstParents(repo, Math.max(...STEPS_BACK) + 1);
  const spread = writers.filter((_, at) => at % Math.ceil(writers.length / MOST_WRITINGS) === 0);
  const starts = unique([...spread, ...STEPS_BACK.flatMap((steps) => line[steps] ?? line.slice(-1))]);
  const glanced =
    writers.length > MOST_WRITINGS ? await listRaw(repo, ["--no-walk", ...writers.slice(0, MOST_GLANCES)]) : [];
  const looks = [
    ...(await Promise.all(starts.map(async (sha) => ({ sha, files: await changedSince(sha) })))),
    ...glanced.map(({ sha, files }) => ({ sha, files: files.map(afterOf) })),
  ];
  await archive.read(looks.flatMap(({ files }) => files));
  let trails = new Map<Fact, string>();
  for (const { sha, files } of looks)
    for (const fact of files.flatMap((file) => archive.factsOf(file))) if (!trails.has(fact)) trails.set(fact, sha);

  const ends = new Map<Fact, { commit: LoggedCommit; file: FileDiff }>();
  for (let moves = 0; trails.size && moves < MOST_MOVES; moves++) {
    const further = new Map<Fact, string>();
    for (const [since, own] of groupBy(trails, ([, commit]) => commit)) {
      const holders = await holdersAt(since);
      const paths = unique(own.flatMap(([fact]) => holders.get(fact) ?? []).map(({ path }) => path));
      const commits = await listEdits(repo, paths, since);
      const edits = commits.flatMap((commit) => commit.files.map((file) => ({ commit, file })));
      await archive.read(edits.flatMap(({ file }) => [beforeOf(file), afterOf(file)]));
      for (const [fact] of own) {
        const shows = (file: TreeEntry) => archive.factsOf(file).includes(fact);
        const end = edits.find(({ file }) => shows(beforeOf(file)) && !shows(afterOf(file)));
        if (end && (await holdersAt(end.commit.sha)).has(fact)) further.set(fact, end.commit.sha);
        else if (end) ends.set(fact, end);
      }
    }
    trails = further;
  }

  // What a file held that git now ignores is still there, on each machine.
  const ignored = new Set(await ignoredAmong(repo, unique([...ends.values()].map(({ file }) => file.path))));
  const removals = [];
  for (const reference of missing) {
    const fact = claimOf(reference).proofs.find((each) => ends.has(each));
    const end = fact && ends.get(fact);
    if (!end || ignored.has(end.file.path)) continue;
    // A name outside a code span may have been made up, and only later given to something by chance.
    const written =
      reference.kind === "symbol" && !reference.isMarked && reference.mayBeDefined && writings.get(reference.ref);
    if (!written || (await holdersAt(written)).has(fact)) removals.push({ reference, ...end });
  }
  const texts = new Map<string | undefined, string>();
  const revised = removals.flatMap(({ file }) => [beforeOf(file), afterOf(file)]);
  await readBlobs(repo, revised, LARGEST_SOURCE, ({ blob }, bytes) => texts.set(blob, plainText(bytes)));
  return removals.map(({ reference, commit, file }) => {
    const change = { path: file.path, before: texts.get(file.before) ?? "", after: texts.get(file.after) ?? "" };
    if (reference.kind === "symbol")
      return { reference, commit, now: reference.mayBeDefined ? renamedSymbol(reference.ref, change) : undefined };
    const name = renamedCommand(reference, change);
    return { reference, commit, now: name && reference.ref.slice(0, -reference.name.length) + name };
  });
}
