import { StringDecoder } from "node:string_decoder";
import { git, type Repo } from "./run.js";

export interface Change {
  path: string;
  /** Blob names; undefined where the file did not, or no longer does, exist. */
  before?: string;
  after?: string;
}

export interface Commit {
  sha: string;
  parent?: string;
  date: string;
  /** Its message says that it undoes another commit. */
  reverts: boolean;
  changes: Change[];
}

/** The subject and the line that `git revert` writes. A squash may keep only the one, and an editor only the other. */
const REVERT = /^revert\b|\nThis reverts commit /i;

/** Which files count. Git is quick to skip all but some `paths`, and many times slower at globs than `accepts` is. */
export interface Selection {
  paths?: readonly string[];
  accepts?: (path: string) => boolean;
}

const FORMAT = [
  ...["--raw", "-z", "--no-abbrev", "--no-renames", "--relative", "--no-color", "--no-show-signature", "--no-follow"],
  "--format=%H %cI %P%n%B",
];

/**
 * The commits that touched the selected files, oldest first, less the past of those that are `known`. Side branches
 * are included, since an entry can be written and rotated out before its branch is merged.
 */
export async function listChanges(
  repo: Repo,
  { paths = [], accepts = () => true }: Selection,
  head = "HEAD",
  known: readonly string[] = [],
): Promise<Commit[]> {
  // Without --sparse, whether a merge is listed would depend on which of its parents are known.
  const order = ["--reverse", "--topo-order", "--full-history", "--sparse", "--diff-merges=first-parent", "--root"];
  const range = ["--ignore-missing", head, ...known.map((commit) => `^${commit}`)];
  const commits: Commit[] = [];
  let status: string | undefined;
  const onField = (field: string) => {
    if (status !== undefined) {
      const [oldMode, newMode, before, after] = accepts(field) ? status.slice(1).split(" ") : [];
      if (oldMode)
        commits.at(-1)?.changes.push({ path: field, before: blob(oldMode, before), after: blob(newMode, after) });
      status = undefined;
    } else if (field.trimStart().startsWith(":")) status = field.trim();
    else if (field.trim()) {
      if (!commits.at(-1)?.changes.length) commits.pop();
      commits.push(commitIn(field.trim()));
    }
  };
  const decoder = new StringDecoder();
  let rest = "";
  const onData = (chunk: Buffer) => {
    const fields = (rest + decoder.write(chunk)).split("\0");
    rest = fields.pop() ?? "";
    fields.forEach(onField);
  };
  const literal = paths.map((path) => `:(literal,icase)${path}`);
  await git(repo, ["log", ...order, ...FORMAT, ...range, "--", ...literal], { input: "", onData });
  return commits.filter(({ changes }) => changes.length);
}

function commitIn(field: string): Commit {
  const [header = ""] = field.split("\n", 1);
  const [sha = "", date = "", parent] = header.trim().split(" ");
  return { sha, date, parent, reverts: REVERT.test(field.slice(header.length + 1)), changes: [] };
}

function blob(mode: string | undefined, sha: string | undefined): string | undefined {
  return mode?.startsWith("100") ? sha : undefined;
}
