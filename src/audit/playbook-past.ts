import { memoize, once, unique } from "../domain/collections.js";
import { readObjects } from "../git/objects.js";
import type { Repo } from "../git/run.js";
import { listEdits, listRaw, renamesIn } from "../git/trees.js";
import { INSTRUCTION_FILES } from "../playbooks/names.js";
import { plainText } from "../text/encoding.js";
import { readBlobs } from "./blobs.js";
import { wordSearch } from "./word-search.js";

const LARGEST_PLAYBOOK = 2 ** 20;
const MOST_RENAMES = 4;

export type Revision = readonly [commit: string, file: string];
export type TextAt = (...revision: Revision) => string;

/** What playbooks said in the past, under their own names, their former ones, or one of the usual ones. */
export interface PlaybookPast {
  /** Reads them all at once, and gives the text of any of them. */
  read(wanted: readonly Revision[]): Promise<TextAt>;
  /** The commit that first wrote each `ref` into one of the files, the oldest first. */
  writings(references: readonly { file: string; ref: string }[]): Promise<Map<string, string>>;
}

export function playbookPast(repo: Repo, files: readonly string[]): PlaybookPast {
  const past = once(() => revisionsOf(repo, files));
  return {
    async read(wanted) {
      const texts = new Map<string | undefined, string>();
      if (!wanted.length) return () => "";
      const { namesOf } = await past();
      const objectsOf = (...[commit, file]: Revision) => namesOf(file).map((name) => `${commit}:./${name}`);
      const objects = unique(wanted.flatMap((each) => objectsOf(...each)));
      await readObjects(repo, objects, LARGEST_PLAYBOOK, (at, _sha, content) => {
        if (content) texts.set(objects[at], plainText(content));
      });
      return (...revision) =>
        objectsOf(...revision)
          .map((object) => texts.get(object) ?? "")
          .join("\n");
    },
    async writings(references) {
      const { commits, namesOf } = await past();
      const names = new Set(unique(references.map(({ file }) => file)).flatMap(namesOf));
      const revisions = commits
        .toReversed()
        .flatMap(({ sha, files: changed }) => changed.map(({ path, after }) => ({ path, blob: after, sha })))
        .filter(({ path }) => names.has(path));
      const [search, writings] = [wordSearch(references.map(({ ref }) => ref)), new Map<string, string>()];
      await readBlobs(repo, revisions, LARGEST_PLAYBOOK, ({ sha }, bytes) => {
        for (const ref of search(bytes).keys()) if (!writings.has(ref)) writings.set(ref, sha);
      });
      return writings;
    },
  };
}

/** The commits that changed the files, newest first, and the names that each file has had. */
async function revisionsOf(repo: Repo, files: readonly string[]) {
  const names = new Map(files.map((file) => [file, [file]]));
  const namesOf = (file: string) => unique([...(names.get(file) ?? []), ...INSTRUCTION_FILES]);
  const renamesOf = memoize((sha: string) => renamesIn(repo, sha));
  for (let round = 0; ; round++) {
    const commits = await listEdits(repo, unique(files.flatMap(namesOf)));
    const created = commits.flatMap(({ sha, files: changed }) =>
      changed.flatMap(({ path, before }) => (before ? [] : [[path, sha] as const])),
    );
    const firstCommit = new Map(created);
    // Only a commit that took a file away can have renamed one, and one process tells which did.
    const firsts = unique(firstCommit.values());
    const deleting = firsts.length ? await listRaw(repo, ["--no-walk", "--diff-filter=D", ...firsts]) : [];
    let isComplete = true;
    for (const own of round < MOST_RENAMES ? names.values() : []) {
      const first = deleting.find(({ sha }) => sha === firstCommit.get(own.at(-1) ?? ""));
      const former = first && (await renamesOf(first.sha)).find(({ to }) => to === own.at(-1))?.path;
      if (!former || own.includes(former)) continue;
      own.push(former);
      isComplete = false;
    }
    if (isComplete) return { commits, namesOf };
  }
}
