import { blocksOf } from "../text/markdown.js";
import { withoutPrivate } from "../text/private.js";
import { reachedFrom } from "./audience.js";
import { isGeneratorSource } from "./generated.js";
import { type Playbooks, textOf } from "./library.js";
import { isManaged, ownershipOf } from "./managed.js";
import { INSTRUCTION_FILES } from "./names.js";
import { findRule } from "./tags.js";

/** Codex reads this much of `AGENTS.md` and drops the rest. */
const CODEX_BYTES = 32 * 1024;

const CLAUDE_FILES = ["CLAUDE.md", ".claude/CLAUDE.md"];

const isAgentsFile = (playbooks: Playbooks, file: string) =>
  file === "AGENTS.md" || playbooks.aliases.get("AGENTS.md") === file;

/** A file that `AGENTS.md` only points to is opened like any other, and so is read whole. */
export const readLimitOf = (playbooks: Playbooks, file: string): number =>
  file === "AGENTS.md" || (isAgentsFile(playbooks, file) && !playbooks.files.has("AGENTS.md")) ? CODEX_BYTES : Infinity;

export interface Visibility {
  warnings: string[];
  /** Lines that were within the first 32 KiB and no longer are. */
  pushedOut: string[];
}

/** Whether agents will read the rule `id` once `file` has the text `edited`. */
export function visibilityOf(playbooks: Playbooks, file: string, edited: string, id: string): Visibility {
  const cut =
    readLimitOf(playbooks, file) === Infinity ? { warnings: [], pushedOut: [] } : cutOf(playbooks, file, edited, id);
  const rule = findRule(edited, id);
  const warnings = [
    ...(rule ? [...whyLost(playbooks, file, edited, rule.line), ...whoMisses(playbooks, file)] : []),
    ...cut.warnings,
    ...(rule && isAgentsFile(playbooks, file) ? whatHides(playbooks, file) : []),
  ];
  return { warnings, pushedOut: cut.pushedOut };
}

const NAME_ANOTHER = 'under "playbooks" or "rulesFile" in the settings';

/** Why the instruction files at the root that would not keep a rule were passed over. */
export function passedOver({ generated, ignored, paths }: Playbooks): string[] {
  return INSTRUCTION_FILES.flatMap((path) => {
    if (generated.has(path) && generated.get(path)?.source === undefined)
      return `${path} is generated, so it gets no rule. Name its source ${NAME_ANOTHER}.`;
    return ignored.has(path) && (paths.has(path) || path === "AGENTS.md")
      ? `Git ignores ${path}, so it gets no rule. Commit it, or name a file ${NAME_ANOTHER}.`
      : [];
  });
}

function whyLost({ generated, ignored }: Playbooks, file: string, edited: string, line: number): string[] {
  if (generated.has(file))
    return [`${file} is generated, so the next build erases the rule. Name its source ${NAME_ANOTHER}.`];
  if (ignored.has(file))
    return [`Git ignores ${file}, so the rule stays on this machine. Name another file ${NAME_ANOTHER}.`];
  return isManaged(ownershipOf(blocksOf(edited, "playbook"), edited.split("\n")), line)
    ? [`The rule lies in a part of ${file} that another tool rewrites. Name another file ${NAME_ANOTHER}.`]
    : [];
}

function whoMisses(playbooks: Playbooks, file: string): string[] {
  const { audiences, generated, files } = playbooks;
  const copies = [...generated].filter(([, { source }]) => source === file).map(([path]) => path);
  if (isGeneratorSource(file) || copies.length)
    return [`Agents read what is generated from ${file}. Generate it again once the rule is there.`];
  if (/(^|\/)\.cursor\/rules\/.+\.md$/.test(file))
    return [`Cursor ignores ${file}, since it reads only .mdc files there. Rename it.`];
  const folder = audiences.get(file)?.folder;
  const isStandIn = INSTRUCTION_FILES.includes(file) && !generated.has(file) && !playbooks.ignored.has(file);
  if (folder === undefined) return isStandIn ? passedOver(playbooks) : [];

  const through = (...names: string[]) =>
    reachedFrom(
      playbooks,
      names.map((name) => folder + name),
    ).has(file);
  // Claude Code turns to AGENTS.md only where it finds no CLAUDE.md.
  const hasClaude = ["", folder].some((at) =>
    CLAUDE_FILES.some((name) => files.has(at + name) || playbooks.aliases.has(at + name)),
  );
  const missing = [
    through("AGENTS.md") ? "Codex, unless it is started there" : "Codex, Cursor and Copilot",
    ...(through(...CLAUDE_FILES) || (through("AGENTS.md") && !hasClaude) ? [] : ["Claude Code"]),
    ...(through("GEMINI.md") || !playbooks.paths.has("GEMINI.md") ? [] : ["Gemini"]),
  ];
  return [
    `${file} is read only for work in ${folder}. These will miss the rule: ${missing.join("; ")}. To keep rules at the root, name a file ${NAME_ANOTHER}.`,
  ];
}

function cutOf(playbooks: Playbooks, file: string, edited: string, id: string): Visibility {
  const warnings: string[] = [];
  const read = linesRead(edited);
  if (edited.includes(`:${id} `) && !read.some((line) => line.includes(`:${id} `))) {
    warnings.push(`The rule lies past the first 32 KiB of ${file}, which is all that Codex reads. Shorten the file.`);
  }
  const stillRead = new Set(read);
  const remaining = new Set(edited.split(/\r?\n/));
  const shown = withoutPrivate(textOf(playbooks, file)).split(/\r?\n/);
  const pushedOut = linesRead(textOf(playbooks, file))
    .map((line, at) => (!stillRead.has(line) && remaining.has(line) ? (shown[at] ?? "") : ""))
    .filter((line) => line.trim());
  if (pushedOut.length)
    warnings.push(
      `The rule pushes other lines of ${file} past the first 32 KiB, which is all that Codex reads. Shorten the file.`,
    );
  return { warnings, pushedOut };
}

function whatHides(playbooks: Playbooks, file: string): string[] {
  const warnings: string[] = [];
  const claude = CLAUDE_FILES.filter((path) => playbooks.paths.has(path));
  const isCopied = claude.some((path) => playbooks.generated.get(path)?.source === file);
  if (claude.length && !isCopied && !reachedFrom(playbooks, claude).has(file)) {
    warnings.push(
      `Claude Code reads ${claude.join(" and ")} instead of ${file}, and will not see the rule. Add the line "@AGENTS.md" to the CLAUDE.md at the root.`,
    );
  }
  if (playbooks.paths.has("AGENTS.override.md")) {
    warnings.push(
      `Codex reads AGENTS.override.md instead of ${file}, and will not see the rule. Name that file under "playbooks" in the settings.`,
    );
  }
  return warnings;
}

function linesRead(text: string): string[] {
  const bytes = Buffer.from(text);
  const lines = bytes.subarray(0, CODEX_BYTES).toString().split(/\r?\n/);
  return bytes.length > CODEX_BYTES ? lines.slice(0, -1) : lines;
}
