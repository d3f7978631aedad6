import { join } from "node:path";
import { agentNamed } from "../domain/agents.js";
import { unique, uniqueBy } from "../domain/collections.js";
import { InputError } from "../domain/errors.js";
import type { FileChange } from "../domain/files.js";
import type { AgentFile, AgentSetup } from "../domain/results.js";
import { statOf } from "../files/inside.js";
import { writeFiles } from "../files/write.js";
import { ignoredAmong } from "../git/ignored.js";
import { requireCheckedOut } from "../git/worktree.js";
import { decode, encode } from "../text/encoding.js";
import { registrationsFor } from "../workspace/agents/catalog.js";
import { programCopy } from "../workspace/agents/program.js";
import { keptReflections } from "../workspace/kept-reflections.js";
import type { Session } from "../workspace/session.js";

const OWNER_WRITES = 0o200;

/** Registers the MCP server, the hook and the skill with coding agents. If one file cannot take them, none changes. */
export async function setUpAgents(session: Session, names: readonly string[]): Promise<AgentSetup> {
  const { dir, prefix, worktree, options } = session;
  const agents = unique(names.map(agentNamed));
  const files: AgentFile[] = [];
  const changes: FileChange[] = [];
  for (const { path, purpose, edit } of uniqueBy(registrationsFor(agents), (each) => each.path)) {
    const stats = statOf(join(dir, path));
    if (stats?.isSymbolicLink())
      throw new InputError(
        `${path} is a link, which is never written through. Make it a plain file, and run this again.`,
      );
    const bytes = await worktree.read(path);
    const before = bytes && decode(bytes);
    const { change, edited } = edit(before?.text);
    if (change && stats && !(stats.mode & OWNER_WRITES))
      throw new InputError(`${path} is read-only. Nothing was written. Make it writable, and run this again.`);
    const done = change?.replaces ? "updated" : before ? "extended" : "created";
    files.push({ path, purpose, status: change ? done : "exists", added: change?.added, edited });
    if (change) changes.push({ path, content: encode({ ...(before ?? decode()), text: change.text }, path) });
  }
  const ignored = await ignoredAmong(
    session,
    files.map(({ path }) => path),
  );
  if (ignored.length)
    session.logger.warn(
      `Git ignores ${ignored.join(", ")}, which other clones need too. Change .gitignore, or run: git add --force ${ignored.join(" ")}`,
    );
  const copy = await programCopy(dir);
  const dryRun = options.dryRun ?? false;
  if (!dryRun) {
    const paths = changes.map(({ path }) => path);
    requireCheckedOut(worktree, paths, prefix);
    await writeFiles(dir, [...copy.changes, ...changes]);
    // `init` has just read history, which the first hook would go without.
    await keptReflections(session);
  }
  return { agents, files, program: copy.program, dryRun };
}
