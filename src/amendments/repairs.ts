import { undecided } from "../audit/decided.js";
import { canRename, lineAt, renamed, standsIn } from "../audit/new-lines.js";
import { renaming, type SomeFindings } from "../audit/repairs.js";
import { type Amendment, isPending, isRefused, type State } from "../domain/amendment.js";
import { groupBy } from "../domain/collections.js";
import { isFindingId, type ListedFinding } from "../domain/finding.js";
import type { Proposal } from "../domain/proposal.js";
import { playbookBlocks } from "../playbooks/blocks.js";
import { fileOf, type Playbooks, textOf } from "../playbooks/library.js";
import { bareLines, linesIn, replacing } from "../playbooks/lines.js";
import { isManaged, ownershipOf } from "../playbooks/managed.js";
import { whyInapplicable } from "./line-edits.js";
import type { Work } from "./work.js";

/** More are too many to review at once. The rest come in a later retro. */
const MOST_LINES = 30;

export const isRepair = ({ evidenceIds = [] }: Proposal): boolean => evidenceIds.some(isFindingId);

const idsOf = ({ amendments }: State, counts: (amendment: Amendment) => boolean | undefined) =>
  amendments.filter(counts).flatMap(({ evidenceIds = [] }) => evidenceIds.filter(isFindingId));

/** Of all the findings of an audit, those that nobody dismissed. */
export const undismissed = (findings: readonly ListedFinding[], state: State): ListedFinding[] =>
  undecided(
    findings,
    state.amendments.filter(({ dismissed }) => dismissed),
  );

/** The audit of a run. */
export interface Audit {
  /** With those that were dismissed. */
  findings: ListedFinding[];
  /** The files that they stand in, as they were read. A run does not otherwise read skills. */
  files: Playbooks["files"];
}

/** The findings that hold once a plan has led to `work`, which may have dismissed or repaired some. */
export function stillOpen({ findings, files }: Audit, { state, playbooks }: Work): ListedFinding[] {
  const repaired = new Set(idsOf(state, ({ status }) => status === "approved"));
  const hasLine = ({ file, line }: ListedFinding) =>
    bareLines(textOf(playbooks, file)).includes(lineAt(files.get(file)?.text ?? "", line));
  return undismissed(findings, state).filter((each) => !repaired.has(each.id) || hasLine(each));
}

/** Those of them that no pending proposal is about. */
export function unproposed(audit: Audit, work: Work): ListedFinding[] {
  const proposed = new Set(idsOf(work.state, isPending));
  return stillOpen(audit, work).filter(({ id }) => !proposed.has(id));
}

/** The proposal that awaits review and changes the finding's line. */
export function pendingFor({ id, file, line }: ListedFinding, { state, playbooks }: Work): Amendment | undefined {
  return state.amendments.filter(isPending).find(({ targetFile, evidenceIds, lines }) => {
    if (targetFile !== file || !lines) return false;
    return evidenceIds?.includes(id) === true || linesIn(lines).includes(lineAt(textOf(playbooks, file), line));
  });
}

/** Why an edit of the finding's line would not last or could do damage, with what to do instead. */
export function whyUntouchable(finding: ListedFinding, playbooks: Playbooks): string | undefined {
  const { file, line } = finding;
  const { text, flaw } = fileOf(playbooks, file);
  const generated = playbooks.generated.get(file);
  if (generated) return `${file} is generated. Correct ${generated.source ?? "its source"}, and generate it again`;
  if (flaw) return `${file}:${flaw.line} ${flaw.cause}. ${flaw.fix}`;
  if (isManaged(ownershipOf(playbookBlocks(text), text.split("\n")), line))
    return `another tool writes ${file}:${line}. Correct it there`;
  return standsIn(text, finding) ? undefined : `${file}:${line} cannot be edited exactly. Edit it by hand`;
}

/** What is still found of a repair that was edited before its merge is what the reviewer left out. */
const isTurnedDown = (repair: Amendment) => isRefused(repair) || repair.originalText !== undefined;

/** Of all the findings of an audit, those that a retro may propose to repair, by line. */
export function unsettledLines(findings: readonly ListedFinding[], work: Work): SomeFindings[] {
  const open = undecided(findings, work.state.amendments.filter(isTurnedDown)).filter(
    (each) => !pendingFor(each, work) && !whyUntouchable(each, work.playbooks),
  );
  return [...groupBy(open, ({ file, line }) => `${file}:${line}`).values()].flatMap(([first, ...rest]) =>
    first ? [[first, ...rest] as const] : [],
  );
}

/** One proposal for the lines of one file. A line that cannot be shown for review is left out, and holds no other up. */
export function renamesIn(lines: readonly SomeFindings[], playbooks: Playbooks): Proposal | undefined {
  const text = textOf(playbooks, lines[0]?.[0].file ?? "");
  let [edits, taken] = [new Map<number, string>(), new Array<ListedFinding>()];
  let proposal: Proposal | undefined;
  for (const findings of lines) {
    const [first, ...rest] = findings.filter((each) => canRename(text, each));
    const words = first && edits.size < MOST_LINES ? renamed(text, first.line, [first, ...rest]) : undefined;
    if (!first || words === undefined) continue;
    const more = new Map([...edits, [first.line, words]]);
    const [lead = first, ...others] = [...taken, first, ...rest];
    const next = renaming([lead, ...others], replacing(text, more));
    if (whyInapplicable(next, playbooks) === undefined) [proposal, edits, taken] = [next, more, [lead, ...others]];
  }
  return proposal;
}

/** A proposal for each file in which git shows new names. */
export const renames = (lines: readonly SomeFindings[], playbooks: Playbooks): Proposal[] =>
  [...groupBy(lines, ([{ file }]) => file).values()].flatMap((own) => renamesIn(own, playbooks) ?? []);
