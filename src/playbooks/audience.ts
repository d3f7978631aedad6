import { instructsAtRoot, isRoleFile, packageOf } from "./names.js";

/** Who alone reads a file. With neither field, everyone does. */
export interface Audience {
  /** Only the roles whose playbook it is. */
  ownRoles?: boolean;
  /** Only those who work in this folder. */
  folder?: string;
}

interface Links {
  files: ReadonlyMap<string, unknown>;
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
  return audiences;
}
