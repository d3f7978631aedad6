import { git, type Repo } from "./run.js";

/** One file's part in a diff. A blob is undefined where the file is not there, and in the working tree. */
export interface FileDiff {
  path: string;
  before?: string;
  after?: string;
  /** For a rename: where it went, and how alike the two are, up to 100. */
  to?: string;
  likeness?: number;
}

export interface LoggedCommit {
  sha: string;
  date: string;
  subject: string;
  files: FileDiff[];
}

const RAW = ["--raw", "-z", "--no-abbrev", "--relative", "--no-color"];
const LOG = ["log", "--format=%H %cI %s", "--no-show-signature", "--no-follow", "--no-renames", ...RAW];

const blobOf = (mode = "", sha = "") => (mode.startsWith("100") && /[^0]/.test(sha) ? sha : undefined);

/** The output of `--raw -z`. A diff with no header is one commit with no name. */
function commitsIn(output: Buffer): LoggedCommit[] {
  const commits: LoggedCommit[] = [];
  const fields = output.toString().split("\0");
  for (let at = 0; at < fields.length; at++) {
    const field = fields[at]?.trim() ?? "";
    if (!field.startsWith(":")) {
      const [sha, date = "", ...subject] = field.split(" ");
      if (sha) commits.push({ sha, date, subject: subject.join(" "), files: [] });
      continue;
    }
    const [oldMode, newMode, before, after, status = ""] = field.slice(1).split(" ");
    const file = { path: fields[++at] ?? "", before: blobOf(oldMode, before), after: blobOf(newMode, after) };
    if (!commits.length) commits.push({ sha: "", date: "", subject: "", files: [] });
    commits
      .at(-1)
      ?.files.push(status.startsWith("R") ? { ...file, to: fields[++at], likeness: Number(status.slice(1)) } : file);
  }
  return commits;
}

/** The commits that `git log` selects, with their files, newest first. It reads trees, and no blob. */
export const listRaw = async (repo: Repo, selection: readonly string[]): Promise<LoggedCommit[]> =>
  commitsIn(await git(repo, [...LOG, ...selection, "--"]));

export const listDeletions = (repo: Repo): Promise<LoggedCommit[]> => listRaw(repo, ["--diff-filter=D", "HEAD"]);

/** The commits after `since` that changed one of `paths`, newest first. The paths are never read as options or globs. */
export async function listEdits(repo: Repo, paths: readonly string[], since?: string): Promise<LoggedCommit[]> {
  const lines = paths.filter((path) => !/[\r\n]/.test(path));
  if (!lines.length) return [];
  const input = ["HEAD", ...(since ? [`^${since}`] : []), "--", ...lines, ""].join("\n");
  return commitsIn(await git(repo, ["--literal-pathspecs", ...LOG, "--topo-order", "--stdin"], { input }));
}

/** The files that differ between two commits, or between one and the working tree. */
export async function diffFiles(repo: Repo, from: string, to?: string): Promise<FileDiff[]> {
  const command = to === undefined ? ["diff-index", from] : ["diff-tree", "-r", from, to];
  return commitsIn(await git(repo, [...command, "--no-renames", ...RAW, "--"]))[0]?.files ?? [];
}

/** The files that a commit moved. None, where a blob that would tell is missing. */
export async function renamesIn(repo: Repo, commit: string): Promise<FileDiff[]> {
  const flags = ["-r", "-M", "-l2000", "--diff-filter=R", "--no-commit-id"];
  return (
    commitsIn(await git(repo, ["diff-tree", ...flags, ...RAW, commit, "--"]).catch(() => Buffer.alloc(0)))[0]?.files ??
    []
  );
}

export interface TreeEntry {
  path: string;
  /** Undefined for a link or a submodule. */
  blob?: string;
}

export async function listTree(repo: Repo, commit: string): Promise<TreeEntry[]> {
  return (await git(repo, ["ls-tree", "-r", "-z", commit]))
    .toString()
    .split("\0")
    .flatMap((record) => {
      const [, mode, sha, path] = /^(\d+) \w+ (\w+)\t([^]+)$/.exec(record) ?? [];
      return path === undefined ? [] : { path, blob: blobOf(mode, sha) };
    });
}

/** The newest commits of the branch itself, `HEAD` first. */
export const listFirstParents = async (repo: Repo, most: number): Promise<string[]> =>
  (await git(repo, ["rev-list", "--first-parent", `--max-count=${most}`, "HEAD", "--"]))
    .toString()
    .split("\n")
    .filter(Boolean);
