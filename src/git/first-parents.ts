import type { Stretch } from "./patches.js";
import { git, type Repo } from "./run.js";

async function logLines(repo: Repo, args: string[]): Promise<string[]> {
  const listed = await git(repo, ["log", "--first-parent", "--no-show-signature", ...args]);
  return listed.toString().split("\n").filter(Boolean);
}

/** The commits of a branch itself that changed a file, oldest first. */
export const commitsChanging = (repo: Repo, tip: string, path: string): Promise<string[]> =>
  logLines(repo, ["--no-follow", "--format=%H", "--reverse", tip, "--", path]);

export async function authorsIn(
  repo: Repo,
  { most, tip = "HEAD" }: Stretch,
): Promise<{ sha: string; author: string }[]> {
  const lines = await logLines(repo, ["--format=%H %an <%ae>", `--max-count=${most}`, tip, "--"]);
  return lines.map((line) => ({ sha: line.slice(0, line.indexOf(" ")), author: line.slice(line.indexOf(" ") + 1) }));
}
