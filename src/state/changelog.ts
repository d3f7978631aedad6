import { type Amendment, findAmendment, isInForce, type State } from "../domain/amendment.js";
import { inertForAgents, inlineCode } from "../text/escape.js";
import { lineEndingOf } from "../text/encoding.js";

const HEADER = "# Playbook changelog\n\n";

/** A line for each rule that came into a playbook, left it or moved to another between two states. */
export function changelogLines(before: State, after: State, now: Date): string[] {
  const line = (verb: string, { targetFile, proposedText, id }: Amendment, by?: string) =>
    `- ${now.toISOString().slice(0, 10)} ${verb} ${inlineCode(targetFile)}: ${inertForAgents(`${proposedText} (${id}${by ? `, by ${by}` : ""})`)}`;
  return after.amendments.flatMap((amendment) => {
    const earlier = findAmendment(before, amendment.id);
    const was = earlier !== undefined && isInForce(earlier);
    if (isInForce(amendment)) {
      if (was) return earlier.targetFile === amendment.targetFile ? [] : [line("Moved to", amendment)];
      if (earlier?.status === "rolled_back") return [line("Restored to", amendment)];
      return [line(amendment.lines ? "Changed in" : "Added to", amendment, amendment.reviewedBy)];
    }
    const rollback = after.rollbacks.findLast(({ amendmentId }) => amendmentId === amendment.id);
    return was ? [line(amendment.lines ? "Undone in" : "Removed from", amendment, rollback?.rolledBackBy)] : [];
  });
}

const subjectOf = (line: string) => line.slice("- 2000-01-01".length).replace(/, by [^()]*\)$|\)$/, "");

const ruleIdOf = (line: string) =>
  /^- \S+ (?:(?:Added|Moved|Restored) to|Removed from|(?:Changed|Undone) in) .* \(([^\s(),]+)(?:, by .*)?\)$/.exec(
    line,
  )?.[1];

/**
 * A line that is there already is not added again: a killed run may have got this far. Of a rule only the last line
 * counts, since it can be removed, restored and removed once more.
 */
export function withChangelogLines(text: string, lines: readonly string[]): string {
  const lastLines = new Map(text.split(/\r?\n/).map((line) => [ruleIdOf(line), line]));
  const fresh = lines.filter((line) => {
    const id = ruleIdOf(line);
    return !(id === undefined ? text : lastLines.get(id))?.includes(subjectOf(line));
  });
  if (!fresh.length) return text;
  const eol = lineEndingOf(text);
  const start = !text ? HEADER : text.endsWith("\n") ? text : text + eol;
  return start + fresh.join(eol) + eol;
}
