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

/**
 * The commits that touched files matching `globs`, oldest first, less the past of those that are `known`. Side branches
 * are included, since an entry can be written and rotated out before its branch is merged.
 */
export async function listChanges(
  repo: Repo,
  globs: readonly string[],
  head = "HEAD",
  known: readonly string[] = [],
): Promise<Commit[]> {
  // Without --sparse, whether a merge is listed would depend on which of its parents are known.
  const order = ["--reverse", "--topo-order", "--full-history", "--sparse", "--diff-merges=first-parent", "--root"];
  const range = ["--ignore-missing", head, ...known.map((commit) => `^${commit}`)];
  const format = [
    "--raw",
    "-z",
    "--no-abbrev",
    "--no-renames",
    "--relative",
    "--no-color",
    "--no-show-signature",
    "--no-follow",
  ];
  const paths = globs.map((glob) => `:(glob,icase)${glob}`);
  const output = await git(repo, ["log", ...order, ...format, "--format=%H %cI %P%n%B", ...range, "--", ...paths]);
  const commits: Commit[] = [];
  const fields = output.toString().split("\0");
  for (let at = 0; at < fields.length; at++) {
    const field = fields[at]?.trim() ?? "";
    if (field.startsWith(":")) {
      const [oldMode, newMode, before, after] = field.slice(1).split(" ");
      const change = { path: fields[++at] ?? "", before: blob(oldMode, before), after: blob(newMode, after) };
      commits.at(-1)?.changes.push(change);
    } else if (field) {
      const [header = ""] = field.split("\n", 1);
      const [sha = "", date = "", parent] = header.trim().split(" ");
      commits.push({ sha, date, parent, reverts: REVERT.test(field.slice(header.length + 1)), changes: [] });
    }
  }
  return commits.filter(({ changes }) => changes.length);
}

function blob(mode: string | undefined, sha: string | undefined): string | undefined {
  return mode?.startsWith("100") ? sha : undefined;
}
