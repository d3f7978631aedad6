import { type Amendment, isLiveRule, isPending, type State, statsOf } from "../domain/amendment.js";
import { lineEndingOf } from "../text/encoding.js";
import { inertForAgents } from "../text/escape.js";
import { truncate } from "../text/format.js";
import { blocksOf } from "../text/markdown.js";
import { essenceOf } from "../text/tokens.js";

const TITLE = "Playbook Evolution";
const END = "<!-- playbook-refine:end -->";
const RECENT = 5;

const word = (text: string) => inertForAgents(truncate(text, 70));

/** People edit a playbook between our runs, so the bank says where a rule stands, and never what it says. */
const pointer = (id: string, { targetFile }: Amendment) =>
  `rule ${word(id)}${targetFile && ` in ${inertForAgents(truncate(targetFile, 200))}`}`;

function proposal(amendment: Amendment, withheld: ReadonlySet<string>): string {
  if (amendment.amendmentType === "remove_rule") return `remove ${pointer(amendment.revertsId, amendment)}`;
  if (withheld.has(amendment.id)) return "a rule from code review";
  return `"${inertForAgents(truncate(amendment.proposedText, 90))}"`;
}

function awaiting({ issueNumber, prNumber }: Amendment): string {
  return `awaiting review${prNumber ? ` (PR #${prNumber})` : issueNumber ? ` (Issue #${issueNumber})` : ""}`;
}

/** Agents load the bank on every run, so the section stays short however long the history is. It does not quote the `withheld`. */
export function bankSection(state: State, withheld: ReadonlySet<string>, metrics: readonly string[] = []): string[] {
  const list = (items: string[]) => (items.length ? items : ["None."]).map((item) => `- ${item}`);
  const pending = state.amendments
    .filter(isPending)
    .map((each) => `**#${word(each.id)}:** ${proposal(each, withheld)} — ${awaiting(each)}`);
  const approved = state.amendments
    .filter((each) => isLiveRule(each) && each.proposedText)
    .sort((a, b) => (b.appliedCycle ?? 0) - (a.appliedCycle ?? 0))
    .slice(0, RECENT)
    .map((each) => `C${each.appliedCycle ?? "?"}: ${word(each.proposedBy)} added ${pointer(each.id, each)}`);
  const stats = statsOf(state);
  const counts = `Proposed: ${stats.totalProposed} | Approved: ${stats.approved} | Rejected: ${stats.rejected} | Pending: ${stats.pending}`;
  return [
    ...[`## ${TITLE}`, "", "### Pending Amendments", "", ...list(pending), ""],
    ...["### Recent Approvals", "", ...list(approved), ""],
    ...["### Amendment Stats", "", ...list([counts, ...metrics]), "", END],
  ];
}

/** Puts `section` in the place of the old one, or at the end. Every other byte stays. */
export function withBankSection(text: string, section: readonly string[]): string {
  const eol = lineEndingOf(text);
  const body = section.join(eol) + eol;
  const lines = text.split(/(?<=\n)/);
  const blocks = blocksOf(text, "playbook");
  const heading = blocks.find((block) => block.type === "heading" && essenceOf(block.text) === essenceOf(TITLE));
  if (!heading) {
    // A fence that is never closed would swallow the section, and each run would add another.
    const last = blocks.at(-1);
    const appended = text.trim()
      ? `${text}${text.endsWith("\n") ? "" : eol}${/\n\r?\n$/.test(text) ? "" : eol}${body}`
      : text + body;
    const swallowed = last && blocksOf(appended, "playbook").at(-1)?.line === last.line;
    return swallowed ? lines.toSpliced(last.line - 1, 0, body + eol).join("") : appended;
  }
  const after = blocks.filter((block) => block.line > heading.line);
  const next = after.find((block) => block.type === "heading" && block.depth <= Math.min(heading.depth, 2));
  const end = after.find((block) => block.text.trim() === END && block.line < (next?.line ?? Infinity));
  const stop = after.find(
    (block) =>
      block === next ||
      block.type === "rule" ||
      (block.type === "heading" && heading.depth > 2 && block.depth <= heading.depth),
  );
  const last = end?.endLine ?? (stop ? stop.line - 1 : lines.length);
  const bom = heading.line === 1 && text.startsWith("\uFEFF") ? "\uFEFF" : "";
  return lines.toSpliced(heading.line - 1, last - heading.line + 1, bom + body + (!end && stop ? eol : "")).join("");
}

/** The entries of a "Playbook Evolution" section that people kept before us, which ours is about to replace. */
export function handKeptLines(text: string): string[] {
  if (text.includes(END)) return [];
  const kept = new Set(withBankSection(text, []).split(/\r?\n/));
  return text
    .split(/\r?\n/)
    .filter((line) => !kept.has(line) && /^[^#]*\p{L}|^- /u.test(line) && !line.startsWith("#"));
}
