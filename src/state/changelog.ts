import { type Amendment, findAmendment, isLiveRule, type State } from "../domain/amendment.js";
import { inertForAgents, inlineCode } from "../text/escape.js";
import { lineEndingOf } from "../text/encoding.js";

const HEADER = "# Playbook changelog\n\n";

/** A line for each rule that came into or left a playbook between two states. */
export function changelogLines(before: State, after: State, now: Date): string[] {
  const line = (verb: string, { targetFile, proposedText, id }: Amendment, by: string | undefined) =>
    `- ${now.toISOString().slice(0, 10)} ${verb} ${inlineCode(targetFile)}: ${inertForAgents(`${proposedText} (${id}${by ? `, by ${by}` : ""})`)}`;
  return after.amendments.flatMap((amendment) => {
    const earlier = findAmendment(before, amendment.id);
    const was = earlier !== undefined && isLiveRule(earlier);
    if (isLiveRule(amendment)) return was ? [] : [line("Added to", amendment, amendment.reviewedBy)];
    const rollback = after.rollbacks.findLast(({ amendmentId }) => amendmentId === amendment.id);
    return was ? [line("Removed from", amendment, rollback?.rolledBackBy)] : [];
  });
}

/** Lines that are there already are not added again: a killed run may have got this far. */
export function withChangelogLines(text: string, lines: readonly string[]): string {
  const subject = (line: string) => line.slice("- 2000-01-01".length).replace(/, by [^()]*\)$|\)$/, "");
  const fresh = lines.filter((line) => !text.includes(subject(line)));
  if (!fresh.length) return text;
  const eol = lineEndingOf(text);
  const start = !text ? HEADER : text.endsWith("\n") ? text : text + eol;
  return start + fresh.join(eol) + eol;
}
