import { memoize, once, unique } from "../domain/collections.js";
import { readObjects } from "../git/objects.js";
import type { Repo } from "../git/run.js";
import { listEdits, renamesIn } from "../git/trees.js";
import { INSTRUCTION_FILES } from "../playbooks/names.js";
import { plainText } from "../text/encoding.js";
import { readBlobs } from "./blobs.js";

const LARGEST_PLAYBOOK = 2 ** 20;
const MOST_RENAMES = 4;

/** What playbooks said in the past, under their own names, their former ones, or one of the usual ones. */
export interface PlaybookPast {
  textAt(commit: string, file: string): Promise<string>;
  /** The commits that first wrote one of `refs` into one of `files`, the newest first. */
  writings(files: readonly string[], refs: readonly string[]): Promise<string[]>;
}

export function playbookPast(repo: Repo, files: readonly string[]): PlaybookPast {
  const past = once(() => revisionsOf(repo, files));
  const read = memoize(async (names: string) => {
    let text = "";
    await readObjects(repo, names.split("\n"), LARGEST_PLAYBOOK, (_at, _sha, content) => {
      if (content) text += `${plainText(content)}\n`;
    });
    return text;
  });
  const namesOf = async (file: string) => unique([...((await past()).names.get(file) ?? []), ...INSTRUCTION_FILES]);
  return {
    textAt: async (commit, file) => read((await namesOf(file)).map((name) => `${commit}:./${name}`).join("\n")),
    async writings(wanted, refs) {
      const names = new Set((await Promise.all(wanted.map(namesOf))).flat());
      const revisions = (await past()).commits
        .toReversed()
        .flatMap(({ sha, files: changed }) => changed.map(({ path, after }) => ({ path, blob: after, sha })))
        .filter(({ path }) => names.has(path));
      let unwritten = refs;
      const writings: string[] = [];
      await readBlobs(repo, revisions, LARGEST_PLAYBOOK, ({ sha }, text) => {
        const later = unwritten.filter((ref) => !text.includes(ref));
        if (later.length < unwritten.length) writings.push(sha);
        unwritten = later;
      });
      return unique(writings).reverse();
    },
  };
}

/** The commits that changed the files, newest first, and the names that each file has had. */
async function revisionsOf(repo: Repo, files: readonly string[]) {
  const names = new Map(files.map((file) => [file, [file]]));
  const renamesOf = memoize((sha: string) => renamesIn(repo, sha));
  for (let round = 0; ; round++) {
    const commits = await listEdits(repo, unique([...[...names.values()].flat(), ...INSTRUCTION_FILES]));
    const created = commits.flatMap(({ sha, files: changed }) =>
      changed.flatMap(({ path, before }) => (before ? [] : [[path, sha] as const])),
    );
    const firstCommit = new Map(created);
    let isComplete = true;
    for (const own of round < MOST_RENAMES ? names.values() : []) {
      const sha = firstCommit.get(own.at(-1) ?? "");
      const former = sha && (await renamesOf(sha)).find(({ to }) => to === own.at(-1))?.path;
      if (!former || own.includes(former)) continue;
      own.push(former);
      isComplete = false;
    }
    if (isComplete) return { commits, names };
  }
}
