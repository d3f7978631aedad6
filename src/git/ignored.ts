import { git, inspectCheckout } from "./run.js";

/** Those of `paths` that git would not add, whether or not they exist. A tracked file is never among them. */
export async function ignoredAmong(
  { dir, prefix }: { dir: string; prefix: string },
  paths: readonly string[],
): Promise<string[]> {
  // With no repository git ends before it reads its input, and writing that would crash us.
  if (!paths.length || "problem" in (await inspectCheckout(dir))) return [];
  // Where a whole project lies in an ignored folder, the repository around it has no say.
  if (prefix && (await checkIgnore(dir, ["."])).length) return [];
  return checkIgnore(dir, paths);
}

async function checkIgnore(dir: string, paths: readonly string[]): Promise<string[]> {
  // Git fails when nothing is ignored.
  const output = await git(dir, ["check-ignore", "-z", "--stdin"], { input: paths.join("\0") }).catch(() => "");
  return output.toString().split("\0").filter(Boolean);
}
