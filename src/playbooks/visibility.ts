import { type Playbooks, textOf } from "./library.js";

/** Codex reads this much of `AGENTS.md` and drops the rest. */
const CODEX_BYTES = 32 * 1024;

const isAgentsFile = (playbooks: Playbooks, file: string) =>
  file === "AGENTS.md" || playbooks.aliases.get("AGENTS.md") === file;

export const readLimitOf = (playbooks: Playbooks, file: string): number =>
  isAgentsFile(playbooks, file) ? CODEX_BYTES : Infinity;

export interface Visibility {
  warnings: string[];
  /** Lines that were within the first 32 KiB and no longer are. */
  pushedOut: string[];
}

/** Whether agents will read the rule `id` once `file` has the text `edited`. */
export function visibilityOf(playbooks: Playbooks, file: string, edited: string, id: string): Visibility {
  if (!isAgentsFile(playbooks, file)) return { warnings: [], pushedOut: [] };
  const warnings: string[] = [];
  const read = linesRead(edited);
  if (edited.includes(`:${id} `) && !read.some((line) => line.includes(`:${id} `))) {
    warnings.push(`The rule lies past the first 32 KiB of ${file}, which is all that Codex reads. Shorten the file.`);
  }
  const stillRead = new Set(read);
  const remaining = new Set(edited.split(/\r?\n/));
  const pushedOut = linesRead(textOf(playbooks, file)).filter(
    (line) => line.trim() && !stillRead.has(line) && remaining.has(line),
  );
  if (pushedOut.length)
    warnings.push(
      `The rule pushes other lines of ${file} past the first 32 KiB, which is all that Codex reads. Shorten the file.`,
    );

  const claude = ["CLAUDE.md", ".claude/CLAUDE.md"].filter((path) => playbooks.paths.has(path));
  if (claude.length && !claude.some((path) => reaches(playbooks, path, file))) {
    warnings.push(
      `Claude Code reads ${claude.join(" and ")} instead of ${file}, and will not see the rule. Add the line "@AGENTS.md" to the CLAUDE.md at the root.`,
    );
  }
  if (playbooks.paths.has("AGENTS.override.md")) {
    warnings.push(
      `Codex reads AGENTS.override.md instead of ${file}, and will not see the rule. Name that file under "playbooks" in the settings.`,
    );
  }
  return { warnings, pushedOut };
}

function linesRead(text: string): string[] {
  const bytes = Buffer.from(text);
  const lines = bytes.subarray(0, CODEX_BYTES).toString().split(/\r?\n/);
  return bytes.length > CODEX_BYTES ? lines.slice(0, -1) : lines;
}

function reaches({ aliases, imports }: Playbooks, from: string, to: string): boolean {
  const seen = new Set([from]);
  for (const path of seen) for (const next of [aliases.get(path) ?? path, ...(imports.get(path) ?? [])]) seen.add(next);
  return seen.has(to);
}
