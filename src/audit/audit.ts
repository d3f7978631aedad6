import { uniqueBy } from "../domain/collections.js";
import type { Finding } from "../domain/finding.js";
import type { Repo } from "../git/run.js";
import { diffFiles } from "../git/trees.js";
import type { Worktree } from "../git/worktree.js";
import { cleanText } from "../text/clean.js";
import { truncate } from "../text/format.js";
import { FactArchive } from "./blobs.js";
import { referencesIn } from "./extract.js";
import { claimOf, factFinder } from "./facts.js";
import { goneNames } from "./gone-names.js";
import { amongDeleted, gonePaths } from "./gone-paths.js";
import { installedSkills } from "./installed.js";
import { isLeftStale, isMeantAsPresent, revisionsToJudge } from "./intent.js";
import { PathIndex } from "./path-index.js";
import { playbookPast } from "./playbook-past.js";
import { missingNames, type Present, presentOf, unresolvedPaths } from "./present.js";
import type { NameReference, Reference } from "./reference.js";
import type { Removal } from "./removal.js";

export interface Audited extends Repo {
  prefix: string;
  worktree: Worktree;
}

/** The text of each instruction file. */
export type Texts = ReadonlyMap<string, { text: string }>;

/** The references that were once true of the repository and no longer are, as far as its history proves. */
export async function findStale(repo: Audited, texts: Texts): Promise<Finding[]> {
  const { paths, names } = await referencesOf(repo, texts);
  if (!paths.length && !names.length) return [];
  const present = await presentOf(repo, repo.worktree, true);
  const past = playbookPast(repo, [...texts.keys()]);
  const removals = await Promise.all([
    gonePaths(repo, unresolvedPaths(paths, present), present),
    missingNames(repo, names, present).then(async (missing) =>
      withLivingHeirs(repo, await goneNames(repo, missing, past), present),
    ),
  ]);
  const all = removals.flat();
  const textAt = await past.read(all.flatMap(revisionsToJudge));
  return inOrder(all.filter((each) => isLeftStale(each, textAt)).map(findingOf));
}

/** The references that were true at the commit `base`, and that the working tree makes false. It needs no other history. */
export async function findMadeStale(repo: Audited, texts: Texts, base: string): Promise<Reference[]> {
  const { paths, names } = await referencesOf(repo, texts);
  const changes = (await diffFiles(repo, base, repo.worktree.snapshot))
    .map(({ path, before }) => ({ path, blob: before }))
    .filter(({ blob }) => blob);
  if (!changes.length) return [];
  const present = await presentOf(repo, repo.worktree, false);
  const deleted = new PathIndex(changes.map(({ path }) => path).filter((path) => !present.paths.has(path)));
  const gone = await amongDeleted(repo, unresolvedPaths(paths, present), deleted);

  // Only what a changed file defined can have gone, which spares most changes a search of the whole tree.
  const archive = new FactArchive(repo, factFinder(names.flatMap((each) => claimOf(each).proofs)));
  await archive.read(changes);
  const held = new Set(changes.flatMap((file) => archive.factsOf(file)));
  const atRisk = names.filter((each) => claimOf(each).proofs.some((fact) => held.has(fact)));
  const all = [...gone.map((each) => each.reference), ...(await missingNames(repo, atRisk, present))];
  const textAt = await playbookPast(repo, [...texts.keys()]).read(all.map(({ file }) => [base, file]));
  return inOrder(all.filter((each) => isMeantAsPresent(each, { before: textAt(base, each.file), after: each.source })));
}

async function referencesOf({ worktree }: Audited, texts: Texts) {
  const isInstalled = await installedSkills(worktree);
  const all = [...texts].flatMap(([file, { text }]) => (isInstalled(file) ? [] : referencesIn(file, text)));
  return { paths: all.filter((each) => each.kind === "path"), names: all.filter((each) => each.kind !== "path") };
}

/** A new name may itself be gone by now. */
async function withLivingHeirs(repo: Repo, removals: readonly Removal[], present: Present): Promise<Removal[]> {
  const heirs = new Map<Removal, NameReference>();
  for (const removal of removals) {
    const { reference, now } = removal;
    if (now === undefined || reference.kind === "path") continue;
    heirs.set(
      removal,
      reference.kind === "command"
        ? { ...reference, name: now.slice(reference.ref.length - reference.name.length) }
        : { ...reference, ref: now },
    );
  }
  const dead = new Set<NameReference | undefined>(await missingNames(repo, [...heirs.values()], present));
  return removals.map((removal) => (dead.has(heirs.get(removal)) ? { ...removal, now: undefined } : removal));
}

function findingOf({ reference, commit, now, fits = true }: Removal): Finding {
  const { file, line, column, ref, kind, source } = reference;
  return {
    ...{ file, line, column: column + 1, ref, kind },
    ...{ gone: commit.sha, goneAt: commit.date, goneSubject: truncate(cleanText(commit.subject), 200) },
    ...(now !== undefined && { now }),
    isRepairable: now !== undefined && fits,
    text: truncate(cleanText(source), 500),
  };
}

/** One for each place. A word may have been taken both for a path and for a name. */
function inOrder<T extends Pick<Reference, "file" | "line" | "column">>(found: readonly T[]): T[] {
  return uniqueBy(found, ({ file, line, column }) => `${file}:${line}:${column}`).sort(
    (a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line || a.column - b.column,
  );
}
