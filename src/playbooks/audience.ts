import { instructsAtRoot, isRoleFile, packageOf } from "./names.js";
import { globsFromRoot, matchesGlobs, scopeOf } from "./scope.js";

/** Who alone reads a file. With no field, everyone does. */
export interface Audience {
  /** Only the roles whose playbook it is. */
  ownRoles?: boolean;
  /** Only those who work in this folder. */
  folder?: string;
  /** Only those who work on such paths, from the root; `!` excludes. Empty if the file is read only on request. */
  globs?: string[];
}

/** Whether a file, or a rule in it, applies to all these paths (true) or to none (false). Undefined if we cannot tell. */
export function appliesTo({ folder, globs }: Audience, paths: readonly string[]): boolean | undefined {
  if (folder === undefined && !globs) return true;
  const answers = paths.map((path) => {
    if (folder !== undefined && !path.startsWith(folder)) return false;
    if (!globs) return true;
    return globs.length ? matchesGlobs(globs, path) : undefined;
  });
  return new Set(answers).size === 1 ? answers[0] : undefined;
}

interface Links {
  files: ReadonlyMap<string, { text: string }>;
  aliases: ReadonlyMap<string, string | undefined>;
  imports: ReadonlyMap<string, readonly string[]>;
}

/** These files, and all that they import or point to. */
export function reachedFrom({ aliases, imports }: Links, starts: Iterable<string>): Set<string> {
  const seen = new Set(starts);
  for (const path of seen) for (const next of [aliases.get(path) ?? path, ...(imports.get(path) ?? [])]) seen.add(next);
  return seen;
}

/** The files that not everyone reads. `configured` are the roles' playbooks in the settings. */
export function audiencesOf(links: Links, configured: readonly string[], rulesFile?: string): Map<string, Audience> {
  const loaded = [...links.files.keys(), ...links.aliases.keys()];
  const general = loaded.filter((path) => (instructsAtRoot(path) && !isRoleFile(path)) || path === rulesFile);
  const forAll = reachedFrom(links, general);
  const audiences = new Map<string, Audience>();
  for (const path of reachedFrom(links, [...loaded.filter(isRoleFile), ...configured]))
    if (!forAll.has(path)) audiences.set(path, { ownRoles: true });
  for (const start of loaded) {
    const folder = packageOf(start);
    if (folder === undefined) continue;
    for (const path of reachedFrom(links, [start]))
      if (!forAll.has(path) && path.startsWith(folder)) audiences.set(path, { folder });
  }
  for (const [path, globs] of scopedFiles(links, loaded, rulesFile))
    audiences.set(path, { ...audiences.get(path), globs });
  return audiences;
}

/** What a scoped file imports has its scope, unless a file with none imports it too. */
function scopedFiles(links: Links, loaded: readonly string[], rulesFile?: string): Map<string, string[]> {
  const starts = loaded
    .filter((path) => instructsAtRoot(path) || packageOf(path) !== undefined || path === rulesFile)
    .map((path) => {
      const file = links.files.get(path) ?? links.files.get(links.aliases.get(path) ?? path);
      const scope = scopeOf(path, file?.text ?? "");
      return { path, globs: scope && globsFromRoot(scope, packageOf(path)) };
    });
  const unscoped = reachedFrom(
    links,
    starts.filter(({ globs }) => !globs).map(({ path }) => path),
  );
  const scoped = new Map<string, string[]>();
  for (const { path: start, globs } of starts)
    for (const path of reachedFrom(links, [start]))
      if (globs && !unscoped.has(path)) scoped.set(path, [...(scoped.get(path) ?? []), ...globs]);
  return scoped;
}
