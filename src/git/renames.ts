import { git, type Repo } from "./run.js";

/** Where a file that is gone was renamed to, as far as git history shows. */
export async function findRename(
  repo: Repo,
  path: string,
  exists: (path: string) => boolean,
): Promise<string | undefined> {
  let current: string | undefined = path;
  for (let hops = 0; hops < 5 && current !== undefined; hops++) {
    current = await renameOf(repo, current).catch(() => undefined);
    if (current !== undefined && exists(current)) return current;
  }
  return undefined;
}

async function renameOf(repo: Repo, path: string): Promise<string | undefined> {
  const commit = (await git(repo, ["rev-list", "-1", "HEAD", "--", `:(literal)${path}`])).toString().trim();
  if (!commit) return undefined;
  const flags = ["-r", "-z", "-M", "--relative", "--diff-filter=R", "--name-status", "--no-commit-id"];
  const fields = (await git(repo, ["diff-tree", ...flags, commit])).toString().split("\0");
  const at = fields.findIndex((field, index) => index % 3 === 1 && field === path);
  return at < 0 ? undefined : fields[at + 1];
}

/** The paths ending in one of `names` that were deleted at some point. Without history, none. */
export async function findDeleted(repo: Repo, names: readonly string[]): Promise<string[]> {
  if (!names.length) return [];
  const flags = [
    "--diff-filter=D",
    "--name-only",
    "--no-renames",
    "--relative",
    "--no-show-signature",
    "-z",
    "--format=",
  ];
  const paths = names.filter((name) => !name.includes("..")).map((name) => `:(glob)**/${name}`);
  const output = await git(repo, ["log", ...flags, "HEAD", "--", ...paths]).catch(() => "");
  return output.toString().split("\0").filter(Boolean);
}
