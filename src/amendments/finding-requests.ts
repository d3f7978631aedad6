import { otherLinesOf } from "../audit/decided.js";
import { inOtherWords, lineAt, withoutLine } from "../audit/new-lines.js";
import { nameOf, repairOf, rewording, type SomeFindings } from "../audit/repairs.js";
import { LONGEST_LINE } from "../audit/rewording.js";
import { type Amendment, isPending } from "../domain/amendment.js";
import { RunError } from "../domain/errors.js";
import type { ListedFinding } from "../domain/finding.js";
import type { Proposal } from "../domain/proposal.js";
import type { LessonRequest } from "../domain/request.js";
import { type Playbooks, textOf } from "../playbooks/library.js";
import { replacing } from "../playbooks/lines.js";
import { idsIn } from "../playbooks/tags.js";
import { hazardIn } from "../rules/hazards.js";
import { objectionFromCaps } from "./caps.js";
import { reviewersNotes } from "./decide.js";
import { whyInapplicable } from "./line-edits.js";
import { recorded, settled } from "./record.js";
import { pendingFor, renamesIn, undismissed, whyUntouchable } from "./repairs.js";
import type { PlanContext, Work } from "./work.js";

type Asking = LessonRequest & { type: "propose" };

/** What a request about a finding leads to. `findings` are all of the audit's, or undefined if there was none. */
export function answerAboutFinding(
  request: LessonRequest,
  findings: readonly ListedFinding[] | undefined,
  work: Work,
  context: PlanContext,
): { made: Amendment; text: string } {
  const { patternId: id } = request;
  if (!findings)
    throw new RunError(
      `${id} was not looked up: an audit needs the whole git history, with the setting "history" on. See to that, and ask again.`,
    );
  const finding = findings.find((each) => each.id === id);
  if (!finding)
    throw new RunError(
      `There is no finding ${id} in the playbooks as they are now. "audit" lists them with their ids.`,
    );
  if (!undismissed(findings, work.state).includes(finding))
    throw new RunError(`${id} is dismissed already, so nothing was changed.`);

  const pending = pendingFor(finding, work);
  if (pending && (request.type === "propose" || pending.evidenceIds?.includes(id)))
    throw new RunError(`${pending.id} changes the line of ${id}, and awaits review. Decide on that first.`);
  if (request.type === "dismiss") {
    const review = { ...request, notes: reviewersNotes(request.notes) };
    const dismissal = { ...leftAsItIs(finding), otherLines: otherLinesOf(finding, findings) };
    const rejected = settled(recorded(dismissal, work.state, context), "rejected", review, context);
    return { made: { ...rejected, dismissed: true, never: true }, text: "Dismissed. It will not be listed again." };
  }

  const refusal = (cause: string) => new RunError(`${id} was not proposed: ${cause.replace(/\.$/, "")}.`);
  const taken = { pending: work.state.amendments.filter(isPending).length, roles: [] };
  const obstacle = whyUntouchable(finding, work.playbooks) ?? objectionFromCaps("", taken, context.settings)?.detail;
  if (obstacle) throw refusal(obstacle);
  const asked = changeAskedFor(request, finding, findings, work.playbooks);
  if ("fault" in asked) throw refusal(asked.fault);
  const fault = whyInapplicable(asked.proposal, work.playbooks);
  if (fault) throw refusal(fault);
  const overruled = asked.hazard === undefined ? undefined : { by: request.by, hazard: asked.hazard };
  const made = { ...recorded(asked.proposal, work.state, context), overruled };
  return {
    made,
    text: `Proposed as ${made.id}${overruled ? ", against the safety check" : ""}. It still needs an approval.`,
  };
}

/** A dismissal is stored as a change of lines that changes nothing, so that no lesson is compared with it. */
const leftAsItIs = (finding: ListedFinding): Proposal =>
  repairOf(
    [finding],
    { replace: [{ from: finding.text, to: finding.text, nth: 0 }] },
    {
      proposedText: `${nameOf(finding.file)} names ${nameOf(finding.ref)}.`,
      rationale: "Git history shows that it is gone.",
    },
  );

/** With no words, the new name if git shows one, and else the line's removal. */
function changeAskedFor(
  { text: words, by, allowUnsafe }: Asking,
  finding: ListedFinding,
  all: readonly ListedFinding[],
  playbooks: Playbooks,
): { proposal: Proposal; hazard?: string } | { fault: string } {
  const { id, file, line } = finding;
  const text = textOf(playbooks, file);
  const old = lineAt(text, line);
  const mentions: SomeFindings = [
    finding,
    ...all.filter((each) => each !== finding && each.id === id && each.line === line),
  ];
  if (words === undefined) {
    const renaming = renamesIn([mentions], playbooks);
    if (renaming) return { proposal: renaming };
    if (finding.now !== undefined)
      return { fault: "its new name cannot simply take its place. Give the line's new wording after the id" };
    const lines = withoutLine(text, line);
    if (lines) return { proposal: rewording(mentions, lines, `${by} asked to remove the line.`) };
    const [rule] = idsIn(old);
    const why = rule
      ? `its line is the rule ${rule}. Roll that back, or give`
      : "its line cannot be removed by itself. Give";
    return { fault: `${why} the line's new wording after the id` };
  }
  const now = words.length > LONGEST_LINE ? undefined : inOtherWords(text, line, words);
  if (now === undefined) return { fault: "a line needs between 1 and 1,000 characters" };
  if (now === old) return { fault: "the line reads so already" };
  const hazard = hazardIn(now) === hazardIn(old) ? undefined : hazardIn(now);
  if (hazard && !allowUnsafe)
    return { fault: `it ${hazard}. If that is a false alarm, ask again with \`--allow-unsafe\` after the id` };
  const rationale = `The wording is by ${by}.${hazard ? ` The safety check found that it ${hazard}; ${by} overruled that.` : ""}`;
  return { proposal: rewording(mentions, replacing(text, new Map([[line, now]])), rationale), hazard };
}
