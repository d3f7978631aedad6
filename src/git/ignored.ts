import { git } from "./run.js";

/** Those of `paths` that git would not add, whether or not they exist. A tracked file is never among them. */
export async function ignoredAmong(
  { dir, prefix }: { dir: string; prefix: string },
  paths: readonly string[],
): Promise<string[]> {
  if (!paths.length) return [];
  // Where a whole project lies in an ignored folder, the repository around it has no say.
  if (prefix && (await checkIgnore(dir, ["."])).length) return [];
  return checkIgnore(dir, paths);
}

async function checkIgnore(dir: string, paths: readonly string[]): Promise<string[]> {
  // Git fails when nothing is ignored, and where there is no repository.
  const output = await git(dir, ["check-ignore", "-z", "--stdin"], { input: paths.join("\0") }).catch(() => "");
  return output.toString().split("\0").filter(Boolean);
}
