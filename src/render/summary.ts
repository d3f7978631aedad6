import type { Skipped } from "../amendments/propose.js";
import { isWatched, type RunResult } from "../amendments/run-result.js";
import type { Amendment } from "../domain/amendment.js";
import type { Finding } from "../domain/finding.js";
import { inertCell, inertMarkdown } from "../text/escape.js";
import { truncate } from "../text/format.js";
import { type Audit, auditOutcome, dayOf, fateOf, placeOf } from "./audit.js";
import { citationLink, lineLink, lineUrl } from "./links.js";
import { promisingFirst, reasonInWords, tally, UNUSED } from "./promising.js";
import { effectFacts, measuredRows } from "./status.js";
import { folded, markdownTable, paragraphs } from "./tables.js";
import { readText, ruleOf, statsText, usageText } from "./terminal.js";
import { whyRunGaveNothing } from "./why-nothing.js";

/** A summary holds 1 MiB, and nobody reads that far. */
const MOST_ROWS = 50;

function table(header: string[], rows: string[][]): string {
  const more = rows.length > MOST_ROWS && `And ${rows.length - MOST_ROWS} more, in the result file.`;
  return paragraphs(markdownTable(header, rows.slice(0, MOST_ROWS)), more);
}

const summarySection = (title: string, header: string[], rows: string[][]) =>
  rows.length > 0 && paragraphs(`### ${title}`, table(header, rows));

const cell = (text: string) => inertCell(truncate(text, 400));
const link = ({ id, url }: Amendment) =>
  url && /^https?:\/\/[^\s()<>|]+$/.test(url) ? `[${cell(id)}](${url})` : cell(id);

function skippedSection(title: string, skipped: readonly Skipped[]): string | false {
  const { shown, rest } = promisingFirst(skipped, ({ reason }) => reason);
  const tableOf = (some: Skipped[]) =>
    table(
      ["Pattern", "Rule", "Why"],
      some.map((each) => [each.patternId, cell(each.text), cell(reasonInWords(each))]),
    );
  return (
    skipped.length > 0 &&
    paragraphs(
      `### ${title}`,
      shown.length > 0 && tableOf(shown),
      rest.length > 0 && folded(tally(rest.map(({ reason }) => reason)), tableOf(rest)),
    )
  );
}

export const warningBoxes = (warnings: readonly string[]): string[] =>
  warnings.slice(0, 20).map((warning) => `> [!WARNING]\n> ${inertMarkdown(truncate(warning, 600))}`);

type Linked = Pick<RunResult, "repositoryUrl" | "head">;

function findingsSection(findings: readonly Finding[], { repositoryUrl, head }: Linked): string | false {
  const rows = findings.map((finding) => {
    const { file, line, gone, goneSubject } = finding;
    const [place, url] = [cell(placeOf(finding)), lineUrl({ file, line }, repositoryUrl, head)];
    const commit = repositoryUrl ? citationLink({ text: "", commit: gone }, repositoryUrl, head) : gone.slice(0, 7);
    return [
      url ? `[${place}](${url})` : place,
      inertCell(fateOf(finding)),
      `${commit} ${cell(goneSubject)}`,
      dayOf(finding),
    ];
  });
  return summarySection("Stale references", ["Line", "Reference", "Commit", "Date"], rows);
}

export const auditSummary = (audit: Audit & Linked & { warnings: readonly string[] }): string =>
  paragraphs(
    "## Playbook audit",
    auditOutcome(audit),
    ...warningBoxes(audit.warnings),
    findingsSection(audit.findings, audit),
  );

/** The job summary of a retro or a review. */
export function runSummary(result: RunResult): string {
  const { proposed, pending, decided, skipped, engine, dryRun, warnings } = result;
  const rows = (amendments: Amendment[]) =>
    amendments.map((each) => [link(each), cell(each.targetFile), cell(ruleOf(each))]);
  const causes = whyRunGaveNothing(result).map((cause) => `- ${cause}`);
  return paragraphs(
    `## Playbook ${engine ? "retro" : "review"}${dryRun ? " (dry run: nothing was written)" : ""}`,
    result.notDue,
    engine && readText({ ...result, engine: inertMarkdown(engine) }),
    result.coverage?.map(inertMarkdown).join(" "),
    result.notices?.map(inertMarkdown).join(" "),
    usageText(result.usage),
    statsText(result.stats),
    ...warningBoxes(warnings),
    causes.length > 0 && paragraphs("### Why nothing was proposed", causes.join("\n")),
    summarySection("Proposed", ["Amendment", "File", "Rule"], rows(proposed)),
    summarySection(
      "Decided",
      ["Amendment", "Status", "Rule"],
      decided.map((each) => [link(each), each.status + (each.unreviewed ? ", unreviewed" : ""), cell(ruleOf(each))]),
    ),
    summarySection(
      "Pending",
      ["Amendment", "File", "Rule"],
      rows(pending.filter(({ id }) => !proposed.some((each) => each.id === id))),
    ),
    findingsSection(result.findings, result),
    skippedSection("Watched", skipped.filter(isWatched)),
    summarySection(
      "Rules in force",
      ["Rule", "Verdict", "Evidence, not proof of cause", "Came back in"],
      result.effects.map((each) => [
        cell(each.rule),
        each.verdict,
        cell(`${each.explanation} ${effectFacts(each)}`),
        each.recurrences
          .slice(-5)
          .map((place) => lineLink(place, result.repositoryUrl, result.head))
          .join(", "),
      ]),
    ),
    summarySection(
      "Metrics",
      ["Metric", "Value", "Target"],
      measuredRows(result.metrics).map(([name, { text, target }]) => [name, text, target]),
    ),
    skippedSection(
      "Not proposed",
      skipped.filter((each) => !isWatched(each)),
    ),
    summarySection(
      UNUSED,
      ["Lesson", "Why it is no pattern"],
      (result.unusedLessons ?? []).map(({ text, detail }) => [cell(text), cell(detail)]),
    ),
  );
}
