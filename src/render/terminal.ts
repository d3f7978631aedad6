import { isWatched, type RunResult } from "../amendments/run-result.js";
import type { Amendment, Stats } from "../domain/amendment.js";
import type { Pattern } from "../domain/pattern.js";
import type { PublicReflection } from "../domain/reflection.js";
import type { Usage } from "../domain/usage.js";
import { plural, truncate } from "../text/format.js";
import { placeText } from "./links.js";
import { paragraphs, textTable } from "./tables.js";

const indented = (text: string) => text.replace(/^(?=.)/gm, "  ");

export function reflectionsText(reflections: readonly PublicReflection[]): string {
  const rows = reflections.flatMap(({ cycle, role, statements }) =>
    statements.map(({ kind, text }, at) => [at ? "" : cycle, at ? "" : role, kind, truncate(text, 240)]),
  );
  const recovered = reflections.filter(({ commit }) => commit).length;
  const total = `${plural(reflections.length, "reflection")}${recovered ? `, ${recovered} of them recovered from git history` : ""}.`;
  return paragraphs(rows.length > 0 && textTable(["CYCLE", "ROLE", "KIND", "STATEMENT"], rows), total);
}

export const usageText = (usage: Usage | undefined): string | undefined =>
  usage && `Model: ${plural(usage.calls, "call")}, ${usage.inputTokens} tokens in, ${usage.outputTokens} out.`;

export function patternsText({
  patterns,
  engine,
  usage,
  proposedAbove,
}: {
  patterns: Pattern[];
  engine: string;
  usage?: Usage;
  proposedAbove: number;
}): string {
  const rows = patterns.map(({ id, type, frequency, confidence, proposedAmendment, flags, systemic }) => {
    const note = flags[0]?.type ?? (confidence > proposedAbove || systemic ? undefined : "watched");
    return [id, type, frequency, confidence.toFixed(2), `${proposedAmendment}${note ? ` [${note}]` : ""}`];
  });
  if (!rows.length) return paragraphs(`No lesson recurs in three episodes yet (engine: ${engine}).`, usageText(usage));
  const footer = `${plural(rows.length, "pattern")} (engine: ${engine}). To propose a watched one: playbook-refine amendments propose ID`;
  return paragraphs(textTable(["ID", "TYPE", "SEEN", "CONF", "RULE"], rows), footer, usageText(usage));
}

export function statsText({
  totalProposed,
  approved,
  rejected,
  pending,
  superseded,
  expired,
  rolledBack,
}: Stats): string {
  const rare = Object.entries({ superseded, expired, "rolled back": rolledBack }).filter(([, count]) => count);
  const counts = [...Object.entries({ proposed: totalProposed, approved, rejected, pending }), ...rare];
  return `In all: ${counts.map(([name, count]) => `${count} ${name}`).join(", ")}.`;
}

export function amendmentsText(amendments: readonly Amendment[]): string {
  const rows = amendments.map((each) => [each.id, each.status, each.targetFile, ruleOf(each)]);
  return rows.length
    ? textTable(["ID", "STATUS", "FILE", "RULE"], rows)
    : "No amendments yet. To look for some: playbook-refine retro";
}

export const ruleOf = ({ amendmentType, proposedText }: Amendment): string =>
  amendmentType === "remove_rule" ? `Remove: ${proposedText}` : proposedText;

function headline(amendment: Amendment): string {
  const { id, targetFile, section, rationale, url } = amendment;
  return `${id}  ${targetFile && `${targetFile}, "${section}"`}\n${indented([ruleOf(amendment), rationale, url].filter(Boolean).join("\n"))}`;
}

export function amendmentText(amendment: Amendment & { diff?: string }): string {
  const { status, reviewedBy, reviewNotes, diff, supportingEvidence } = amendment;
  const rows = (supportingEvidence?.pattern?.evidence ?? []).map((each) => [
    each.cycle,
    each.role,
    `${each.text} (${placeText(each)})`,
  ]);
  return paragraphs(
    headline(amendment),
    `Status: ${status}${reviewedBy ? `, by ${reviewedBy}` : ""}${reviewNotes ? ` (${reviewNotes})` : ""}`,
    diff,
    rows.length > 0 && textTable(["CYCLE", "ROLE", "EVIDENCE"], rows),
  );
}

export function runText(result: RunResult): string {
  const { proposed, skipped, decided, pending, dryRun, engine } = result;
  const watched = skipped.filter(isWatched);
  const held = skipped
    .filter((each) => !isWatched(each))
    .map(({ reason, text, detail }) => [reason, `${text} (${detail})`]);
  const older = pending.filter(({ id }) => !proposed.some((each) => each.id === id));
  const [next] = dryRun ? [] : pending.filter(({ url }) => !url);
  return paragraphs(
    result.notDue,
    engine &&
      `Read ${plural(result.reflections, "reflection")} and found ${plural(result.patterns, "pattern")} (engine: ${engine}).`,
    usageText(result.usage),
    engine && (proposed.length ? `${dryRun ? "Would propose" : "Proposed"}:` : "Nothing new to propose."),
    ...proposed.map((each) => indented(headline(each))),
    decided.length > 0 && `Decided:\n${indented(amendmentsText(decided))}`,
    older.length > 0 && `Still pending:\n${indented(amendmentsText(older))}`,
    held.length > 0 && `Not proposed:\n${indented(textTable(["REASON", "RULE"], held))}`,
    watched.length > 0 && `Watching ${plural(watched.length, "more pattern")}; "playbook-refine detect" lists them.`,
    dryRun ? "This was a dry run: nothing was written." : statsText(result.stats),
    next && `Next: playbook-refine amendments show ${next.id}, then approve or reject it.`,
  );
}
