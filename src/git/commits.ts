import { git, type Repo } from "./run.js";

export interface Commit {
  sha: string;
  isMerge: boolean;
  /** When its author made it, in their time zone. */
  date: string;
  author: string;
  committer: string;
  message: string;
  /** Those in the folder, from there. A merge has none. */
  files: string[];
}

/** The newest commits, newest first, at a cost that does not grow with the history behind them. It reads no blob. */
export async function listCommits(repo: Repo, tip: string, most: number): Promise<Commit[]> {
  const format = "--format=%x00%H%x00%P%x00%aI%x00%an <%ae>%x00%cn%x00%B";
  const flags = ["-z", "--name-only", "--relative", "--no-renames", "--no-show-signature", "--encoding=UTF-8"];
  const fields = (await git(repo, ["log", format, ...flags, `--max-count=${most}`, tip, "--"])).toString().split("\0");
  const commits: Commit[] = [];
  // An empty field opens each commit, and no path is empty.
  for (let at = 1; at < fields.length; at++) {
    const [sha = "", parents = "", date = "", author = "", committer = "", message = ""] = fields.slice(at, (at += 6));
    const files: string[] = [];
    for (; fields[at]; at++) files.push(fields[at]?.replace(/^\n/, "") ?? "");
    if (sha) commits.push({ sha, isMerge: parents.includes(" "), date, author, committer, message, files });
  }
  return commits;
}
