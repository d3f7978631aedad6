import { STALE_REFERENCE, type Violation, WAIVER } from "../domain/check.js";
import { unique } from "../domain/collections.js";
import { cleanText } from "../text/clean.js";
import { inertCell, inlineCode } from "../text/escape.js";
import { plural } from "../text/format.js";
import { placeOf } from "./audit.js";
import { lineUrl } from "./links.js";
import { warningBoxes } from "./summary.js";
import { markdownTable, paragraphs } from "./tables.js";

/** As a linter writes it, so that an editor or a terminal can follow it. */
export const violationText = ({ commit, file, line, rule, check }: Violation): string =>
  `${commit ? `${commit.slice(0, 7)} ` : ""}${cleanText(file)}:${line}: ${rule} [${check}]`;

export interface Checked {
  violations: readonly Violation[];
  base?: string;
  commits?: number;
}

/** A check's result in a sentence. */
export function checkOutcome({ violations, base, commits }: Checked): string {
  const count = violations.length ? plural(violations.length, "violation") : "No violation";
  const flagged = unique(violations.map(({ commit }) => commit)).length;
  if (commits !== undefined)
    return `${count} in ${flagged ? `${flagged} of ` : ""}the last ${plural(commits, "commit")}.`;
  if (base) return `${count} in the changes since ${base.slice(0, 7)}.`;
  return violations.length ? `${count} before the first commit.` : "There is no commit to compare with yet.";
}

export const checkText = (checked: Checked): string =>
  paragraphs(checked.violations.map(violationText).join("\n"), checkOutcome(checked));

/** GitHub drops a summary of more than 1 MiB whole. */
const MOST_SUMMARY_BYTES = 900_000;

export function checkSummary(
  checked: Checked & { warnings: readonly string[] },
  repositoryUrl: string | undefined,
  head: string,
): string {
  const { violations, warnings } = checked;
  const rows: string[][] = [];
  let bytes = 0;
  for (const violation of violations) {
    const { check, rule, file, line, text } = violation;
    const [place, url] = [inertCell(placeOf(violation)), lineUrl({ file, line }, repositoryUrl, head)];
    const row = [url ? `[${place}](${url})` : place, ...[check, rule, text ? inlineCode(text) : ""].map(inertCell)];
    bytes += Buffer.byteLength(`| ${row.join(" | ")} |\n`);
    if (bytes > MOST_SUMMARY_BYTES) break;
    rows.push(row);
  }
  return paragraphs(
    "## Playbook check",
    checkOutcome(checked),
    ...warningBoxes(warnings),
    rows.length > 0 && markdownTable(["Line", "Check", "Rule", "Added"], rows),
    rows.length < violations.length && `And ${violations.length - rows.length} more, in the result file.`,
    violations.some(({ check }) => check !== STALE_REFERENCE) &&
      `To waive a check on a line, put \`${WAIVER} CHECK\` in a comment there.`,
  );
}
