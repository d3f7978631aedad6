import type { SkipReason } from "../amendments/checks.js";
import type { Skipped } from "../amendments/propose.js";
import { isWatched, type RunResult } from "../amendments/run-result.js";
import type { Amendment, Stats } from "../domain/amendment.js";
import type { Pattern, UnusedLesson } from "../domain/pattern.js";
import type { Coverage } from "../domain/pull-request.js";
import type { PublicReflection } from "../domain/reflection.js";
import { reflectionsAmong } from "../domain/results.js";
import type { Usage } from "../domain/usage.js";
import { sourceOfLesson } from "../sources/lookup.js";
import { inWords, plural, truncate } from "../text/format.js";
import { findingsInBrief } from "./audit.js";
import { whenOf } from "./dates.js";
import { citationText, placeText } from "./links.js";
import { NEEDS_WORDING, promisingFirst, tally, UNUSED } from "./promising.js";
import { paragraphs, textTable, wrap } from "./tables.js";
import { whatFindsRepeats, whyRunGaveNothing } from "./why-nothing.js";
import { otherWordings } from "./wordings.js";

/** A retro names a few of the watched patterns, and leaves the list to `detect`. */
const WATCHED_SHOWN = 3;

const indented = (text: string) => text.replace(/^(?=.)/gm, "  ");
const wrapped = (text: string) => wrap(text, 116).join("\n");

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

const unusedText = (lessons: readonly UnusedLesson[] | undefined) =>
  lessons && `${UNUSED}:\n${indented(lessons.map(({ text, detail }) => wrapped(`- ${text} (${detail})`)).join("\n"))}`;

interface Detected extends Coverage {
  patterns: Pattern[];
  unusedLessons?: UnusedLesson[];
  notices?: string[];
  engine: string;
  usage?: Usage;
  proposedAbove: number;
}

const NOTES: Partial<Record<SkipReason, string>> = {
  "low-confidence": "watched",
  "needs-wording": "needs wording",
  stale: "not seen lately",
};

function noteOn(reason: SkipReason | undefined, detail = ""): string {
  if (reason === "failed-checks") return ` [watched: ${detail}]`;
  return reason ? ` [${NOTES[reason] ?? reason}]` : "";
}

const SIGHTINGS_SHOWN = 3;

/** Where no one sighting says what keeps happening, the newest few are shown. */
function withSightings({ id, frequency, proposedAmendment, evidence }: Pattern, note: string): string {
  const { terms } = sourceOfLesson({ evidence });
  const sightings = evidence
    .slice(-SIGHTINGS_SHOWN)
    .map((each) => `- ${truncate(terms.sightingOf?.(each) ?? each.text, 112)}\n  ${placeText(each)}`);
  const head = `${id}  ${plural(frequency, terms.episode)}${note}`;
  return `${head}\n${indented([wrapped(truncate(proposedAmendment, 300)), ...sightings].join("\n"))}`;
}

/** The promising patterns, and the rest too if `all` is set. */
export function patternsText(detected: Detected, all = false): string {
  const { patterns, unusedLessons, engine, usage, proposedAbove, coverage = [], notices = [] } = detected;
  if (!patterns.length)
    return paragraphs(
      coverage.join("\n"),
      ...notices,
      `No lesson recurs in three episodes yet (engine: ${engine}).`,
      unusedText(unusedLessons),
      wrapped(whatFindsRepeats(usage !== undefined)),
      usageText(usage),
    );
  const reasonOf = ({ flags, confidence, systemic }: Pattern) =>
    flags[0]?.type ?? (confidence > proposedAbove || systemic ? undefined : "low-confidence");
  const { shown, rest } = promisingFirst(patterns, reasonOf);
  const listed = all ? [...shown, ...rest] : shown;
  const sighted = listed.filter((each) => sourceOfLesson(each).terms.sightingOf);
  const rows = listed
    .filter((each) => !sighted.includes(each))
    .map((each) => [
      each.id,
      each.type,
      each.frequency,
      each.confidence.toFixed(2),
      each.proposedAmendment + noteOn(reasonOf(each), each.flags[0]?.detail),
    ]);
  return paragraphs(
    coverage.join("\n"),
    ...notices,
    !listed.length && "No pattern looks promising.",
    rows.length > 0 && textTable(["ID", "TYPE", "SEEN", "CONF", "RULE"], rows),
    ...sighted.map((each) => withSightings(each, noteOn(reasonOf(each), each.flags[0]?.detail))),
    listed.some((each) => reasonOf(each) === "needs-wording") && `[needs wording]: ${NEEDS_WORDING}.`,
    listed.length < patterns.length && `Not shown: ${tally(rest.map(reasonOf))}. Add --all to list them.`,
    unusedText(unusedLessons),
    `${plural(patterns.length, "pattern")} (engine: ${engine}). To propose a watched one: playbook-refine amendments propose ID`,
    usageText(usage),
  );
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
  const rows = amendments.map((each) => [
    each.id,
    each.dismissed ? "dismissed" : each.status,
    each.targetFile,
    ruleOf(each),
  ]);
  return rows.length
    ? textTable(["ID", "STATUS", "FILE", "RULE"], rows)
    : "No amendments yet. To look for some: playbook-refine retro";
}

export const ruleOf = ({ amendmentType, proposedText }: Amendment): string =>
  amendmentType === "remove_rule" ? `Remove: ${proposedText}` : proposedText;

function headline(amendment: Amendment): string {
  const { id, targetFile, section, rationale, url, lines } = amendment;
  return `${id}  ${targetFile && `${targetFile}${lines ? "" : `, "${section}"`}`}\n${indented([ruleOf(amendment), rationale, url].filter(Boolean).join("\n"))}`;
}

/** A new check as it would be written, and some lines that it flags. */
function checkText({ amendmentType, lines, supportingEvidence }: Amendment): string | undefined {
  if (amendmentType !== "add_check" || !("append" in lines)) return undefined;
  return paragraphs(
    lines.append.join("\n"),
    indented(supportingEvidence?.citations?.map(citationText).join("\n") ?? ""),
  );
}

export function amendmentText(amendment: Amendment & { diff?: string }): string {
  const { id, status, reviewedBy, reviewNotes, diff, supportingEvidence } = amendment;
  const evidence = supportingEvidence?.pattern?.evidence ?? [];
  const when = whenOf(evidence);
  const rows = evidence.flatMap((each, at) => {
    const lead = [when[at] ?? "", each.role];
    const said = `${each.text} (${placeText(each)})`;
    if (!each.problem) return [[...lead, said]];
    return [
      [...lead, `Went wrong: ${truncate(each.problem, 300)}`],
      ["", "", `Advice: ${said}`],
    ];
  });
  const commands = otherWordings(amendment).map(
    (text) => `playbook-refine amendments approve ${shellWord(id)} --text ${shellWord(text)}`,
  );
  return paragraphs(
    headline(amendment),
    `Status: ${amendment.dismissed ? "dismissed" : status}${reviewedBy ? `, by ${reviewedBy}` : ""}${reviewNotes ? ` (${reviewNotes})` : ""}`,
    diff,
    rows.length > 0 && textTable(["WHEN", "ROLE", "EVIDENCE"], rows),
    supportingEvidence?.citations?.map(citationText).join("\n"),
    commands.length > 0 && `To approve it in other words:\n${indented(commands.join("\n"))}`,
  );
}

/** Rules are full of backticks, which a POSIX shell would run from within double quotes. */
const shellWord = (text: string) => (/^[\w-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`);

function heldText(held: readonly Skipped[]): string {
  const { shown, rest } = promisingFirst(held, ({ reason }) => reason);
  const rows = shown.map(({ reason, text, detail }) => [reason, `${text} (${detail})`]);
  const others = tally(rest.map(({ reason }) => reason));
  if (!rows.length) return `Not proposed: ${others}.`;
  return `Not proposed:\n${indented(textTable(["REASON", "RULE"], rows))}${others && `\n  And ${others}.`}`;
}

function watchedText(watched: readonly Skipped[]): string {
  const rows = promisingFirst(watched, ({ reason }) => reason)
    .shown.slice(0, WATCHED_SHOWN)
    .map(({ patternId, text, reason, detail }) => [patternId, text + noteOn(reason, detail)]);
  const line = `Watching ${plural(watched.length, "more pattern")}; "playbook-refine detect" lists them.`;
  return rows.length ? `${line} The most promising:\n${indented(textTable(["ID", "RULE"], rows))}` : line;
}

/** The engine matters only to reflections: nothing else is compared by its words. */
export function readText({ read, patterns, engine = "" }: RunResult): string {
  const amounts = inWords(read.map(({ count, unit }) => plural(count, unit))) || "nothing";
  const by = reflectionsAmong(read) ? ` (engine: ${engine})` : "";
  return `Read ${amounts}, and found ${plural(patterns, "pattern")}${by}.`;
}

export function runText(result: RunResult): string {
  const { proposed, skipped, decided, pending, dryRun, engine } = result;
  const watched = skipped.filter(isWatched);
  const held = skipped.filter((each) => !isWatched(each) && !each.checkedBy);
  const older = pending.filter(({ id }) => !proposed.some((each) => each.id === id));
  const [next] = dryRun ? [] : pending.filter(({ url }) => !url);
  return paragraphs(
    result.notDue,
    engine && readText(result),
    result.coverage?.join("\n"),
    result.notices?.join("\n"),
    usageText(result.usage),
    engine && (proposed.length ? `${dryRun ? "Would propose" : "Proposed"}:` : "Nothing new to propose."),
    indented(whyRunGaveNothing(result).map(wrapped).join("\n")),
    ...proposed.map((each) => indented(paragraphs(headline(each), checkText(each)))),
    decided.length > 0 && `Decided:\n${indented(amendmentsText(decided))}`,
    older.length > 0 && `Still pending:\n${indented(amendmentsText(older))}`,
    findingsInBrief(result.findings),
    watched.length > 0 && watchedText(watched),
    held.length > 0 && heldText(held),
    unusedText(result.unusedLessons),
    dryRun ? "This was a dry run: nothing was written." : statsText(result.stats),
    next && `Next: playbook-refine amendments show ${next.id}, then approve or reject it.`,
  );
}
