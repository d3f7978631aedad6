import { groupBy, unique, uniqueBy } from "../domain/collections.js";
import type { Finding } from "../domain/finding.js";
import { cleanText } from "../text/clean.js";
import { inlineCode } from "../text/escape.js";
import { plural, truncate } from "../text/format.js";
import { paragraphs, SCREEN, wrap } from "./tables.js";

export interface Audit {
  findings: readonly Finding[];
  /** The instruction files that were read. */
  files: readonly string[];
}

const LONGEST_NAME = 160;
const LINE_WIDTH = 116;
/** Beside other news, a few names are shown and the list is left to `audit`. */
const NAMES_IN_BRIEF = 5;

const shortName = (name: string) => truncate(cleanText(name), LONGEST_NAME);
const quoted = (name: string) => inlineCode(shortName(name));

export const placeOf = ({ file, line }: Pick<Finding, "file" | "line">): string => `${shortName(file)}:${line}`;

/** What became of a reference, with the names as code spans. */
export const fateOf = ({ ref, now }: Finding): string =>
  `${quoted(ref)} ${now === undefined ? "is gone" : `is now ${quoted(now)}`}`;

export const dayOf = ({ goneAt }: Finding): string => goneAt.slice(0, 10);

/** The commit, without its subject. */
export const removalOf = (finding: Finding): string =>
  `${finding.now === undefined ? "removed" : "renamed"} in ${finding.gone.slice(0, 7)} on ${dayOf(finding)}`;

export const staleCount = (findings: readonly Finding[]): string =>
  `${plural(findings.length, "stale reference")} in ${plural(unique(findings.map(({ file }) => file)).length, "instruction file")}`;

/** An audit's result in a sentence. */
export function auditOutcome({ findings, files }: Audit): string {
  if (findings.length) return `${staleCount(findings)}, of ${files.length} read.`;
  if (files.length) return `No stale reference in ${plural(files.length, "instruction file")}.`;
  return "There is no instruction file to audit, such as AGENTS.md, CLAUDE.md, a rule file or a skill.";
}

/** The part of a long line that holds the reference. */
function excerptOf({ text, ref }: Finding): string {
  const at = text.indexOf(ref);
  const isInView = text.length <= LINE_WIDTH || at + ref.length < LINE_WIDTH - 10;
  const start = isInView ? 0 : text.lastIndexOf(" ", at - 30) + 1;
  return truncate(start ? `…${text.slice(start)}` : text, LINE_WIDTH);
}

/** One line of a playbook, and under it what each commit took from it. */
function lineText(findings: readonly Finding[]): string {
  const head = findings.slice(0, 1).map((first) => `${placeOf(first)}\n  > ${excerptOf(first)}`);
  const byCommit = groupBy(uniqueBy(findings, fateOf), removalOf);
  const removals = [...byCommit].flatMap(([removal, own]) => [
    ...own.map((each) => `  ${fateOf(each)}`),
    `    ${truncate(`${removal}: ${own[0]?.goneSubject ?? ""}`, LINE_WIDTH)}`,
  ]);
  return [...head, ...removals].join("\n");
}

const byLine = (findings: readonly Finding[]) => [...groupBy(findings, ({ file, line }) => `${file}:${line}`).values()];

function nextSteps(findings: readonly Finding[]): string {
  const repairable = findings.filter(({ isRepairable }) => isRepairable).length;
  const [other] = findings.filter(({ isRepairable }) => !isRepairable);
  return [
    repairable > 0 && `"playbook-refine retro" can propose the new name for ${repairable} of them.`,
    other &&
      `Reword or remove ${repairable ? "the others" : "each"}. The commit may show what took its place: git show ${other.gone.slice(0, 7)}`,
  ]
    .filter(Boolean)
    .join("\n");
}

export const auditText = (audit: Audit): string =>
  paragraphs(...byLine(audit.findings).map(lineText), auditOutcome(audit), nextSteps(audit.findings));

/** The first few names, for a command that has more to say. Those with a new name come first. */
export function findingsInBrief(findings: readonly Finding[], most = NAMES_IN_BRIEF): string | false {
  const renamedFirst = findings.toSorted((a, b) => Number(b.isRepairable) - Number(a.isRepairable));
  const shown = uniqueBy(renamedFirst, fateOf).slice(0, most);
  const rest = findings.length - shown.length;
  const rowOf = (each: Finding) => wrap(`  ${placeOf(each)}  ${fateOf(each)} (${dayOf(each)})`, SCREEN - 4);
  return (
    findings.length > 0 &&
    [
      `Git history shows ${staleCount(findings)}:`,
      ...shown.map((each) => rowOf(each).join("\n    ")),
      ...(rest ? [`  And ${rest} more; "playbook-refine audit" lists them.`] : []),
    ].join("\n")
  );
}

export const staleRule = (ref: string): string =>
  `This change removes or renames ${quoted(ref)}. Update the line that names it.`;
