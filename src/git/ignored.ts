import { git, type Repo } from "./run.js";

/** Those of `paths` that git would not add, whether or not they exist. A tracked file is never among them. */
export async function ignoredAmong(repo: Repo & { prefix: string }, paths: readonly string[]): Promise<string[]> {
  if (!paths.length) return [];
  // Where a whole project lies in an ignored folder, the repository around it has no say.
  if (repo.prefix && (await checkIgnore(repo, ["."])).length) return [];
  return checkIgnore(repo, paths);
}

async function checkIgnore(repo: Repo, paths: readonly string[]): Promise<string[]> {
  // Git fails when nothing is ignored, and where there is no repository.
  const output = await git(repo, ["check-ignore", "-z", "--stdin"], { input: paths.join("\0") }).catch(() => "");
  return output.toString().split("\0").filter(Boolean);
}
