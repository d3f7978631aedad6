// A proposal must not outlive what it rests on.
import { PROVED_BY } from "../audit/repairs.js";
import { type Amendment, isPending, type State } from "../domain/amendment.js";
import type { ListedFinding } from "../domain/finding.js";
import { commandsOf, type Remedy } from "../domain/remedy.js";
import { textOf } from "../playbooks/library.js";
import type { Candidate } from "./candidates.js";
import { progressIn } from "./line-edits.js";
import { settled } from "./record.js";
import { isRepair } from "./repairs.js";
import type { PlanContext, Work } from "./work.js";

/** What a run knows of the grounds for proposals. */
export interface Grounds {
  /** Undefined if there was no audit. */
  findings?: readonly ListedFinding[];
  /** The ids of entries that were taken back or made private. */
  withdrawn?: readonly string[];
  /** The lessons of a retro. */
  candidates?: readonly Candidate[];
}

/** What a repair would put in may have been renamed again, and what it would take out may be back. */
function whyRepairIsWrong(repair: Amendment, findings: readonly ListedFinding[], work: Work): string | undefined {
  const { lines, targetFile, evidenceIds = [], revertsId } = repair;
  if (!lines || revertsId || progressIn(textOf(work.playbooks, targetFile), lines, repair) !== "open") return undefined;
  const own = findings.filter(({ id }) => evidenceIds.includes(id));
  if (own.length < evidenceIds.length) return "The audit no longer finds all that it repairs.";
  const written = "replace" in lines ? lines.replace.map(({ to }) => to) : [];
  const moved = own.find(({ now }) => now === undefined || !written.some((line) => line.includes(now)));
  return moved && repair.engine === PROVED_BY ? "A name that it puts in has gone too." : undefined;
}

const filesOf = ({ after = [], change = [] }: Remedy) => [...after, ...change];

/** A chore's rule is made from the repository's facts, unless a person has given it other words. */
function whyChoreIsWrong(
  { id, supportingEvidence, originalText }: Amendment,
  candidates: readonly Candidate[],
  work: Work,
): string | undefined {
  const remedy = supportingEvidence?.pattern?.remedy;
  if (!remedy || originalText !== undefined) return undefined;
  const now = candidates.filter(({ sameIds }) => sameIds.includes(id)).flatMap(({ pattern }) => pattern.remedy ?? []);
  const isThere = (path: string) => work.playbooks.paths.has(path) || now.some((each) => filesOf(each).includes(path));
  const gone = filesOf(remedy).find((path) => !/[*{]/.test(path) && !isThere(path));
  if (gone !== undefined) return `${gone} is gone.`;
  const { run } = remedy;
  const isReplaced = run !== undefined && now.length > 0 && !now.flatMap(commandsOf).includes(run);
  return isReplaced ? "The repository no longer has its command." : undefined;
}

/** Those of `unsettled` may have been decided already, and are left alone. */
export function supersedeOutdated(
  work: Work,
  { findings, withdrawn = [], candidates }: Grounds,
  unsettled: ReadonlySet<string>,
  context: PlanContext,
): State {
  const gone = new Set(withdrawn);
  const whyOutdated = (amendment: Amendment) => {
    const { evidenceIds = [], approval } = amendment;
    if (isRepair(amendment)) return findings && whyRepairIsWrong(amendment, findings, work);
    if (approval) return undefined;
    if (evidenceIds.length && evidenceIds.every((id) => gone.has(id)))
      return "Each entry behind it was taken back or made private.";
    return candidates && whyChoreIsWrong(amendment, candidates, work);
  };
  const amendments = work.state.amendments.map((each) => {
    if (!isPending(each) || unsettled.has(each.id)) return each;
    const notes = whyOutdated(each);
    return notes ? settled(each, "superseded", { notes }, context) : each;
  });
  return { ...work.state, amendments };
}
