import { placeOfLine, scopeOfLine } from "../amendments/checks.js";
import type { UnheededRule } from "../amendments/unheeded.js";
import type { WatchedLesson } from "../amendments/watched.js";
import { type Amendment, isLiveRule, isPending, type State } from "../domain/amendment.js";
import { uniqueBy } from "../domain/collections.js";
import type { Verdict } from "../domain/effect.js";
import type { ListedFinding } from "../domain/finding.js";
import type { Evidence } from "../domain/pattern.js";
import { type BrokenRule, RECENT } from "../effects/broken.js";
import { hasVerdict } from "../effects/check-history.js";
import type { Effect } from "../effects/effects.js";
import { sourceOfLesson } from "../sources/lookup.js";
import { cleanText } from "../text/clean.js";
import { defuseReferences, inertCell, inertMarkdown, inlineCode } from "../text/escape.js";
import { plural, truncate } from "../text/format.js";
import { shortHash } from "../text/hash.js";
import { citationLink, lineLink, lineUrl } from "./links.js";
import { DASHBOARD_MARKER, markedPart } from "./markers.js";
import { CAVEAT } from "./status.js";
import { markdownTable, paragraphs } from "./tables.js";
import { ruleOf } from "./terminal.js";

export const DASHBOARD_TITLE = "Playbook dashboard";
export const DASHBOARD_LABEL = "playbook-dashboard";

/** What only a run that looked for patterns knows. */
export interface Outlook {
  watched: readonly WatchedLesson[];
  unheeded: readonly UnheededRule[];
  effects: readonly Effect[];
  /** Those that no proposal is about. Undefined if the run held no audit. */
  findings?: readonly ListedFinding[];
  /** The most broken first. Undefined if the checks or the commits could not be read. */
  broken?: readonly BrokenRule[];
  /** The commit that the logs were read at. */
  head: string | undefined;
}

export interface DashboardView {
  state: State;
  /** Of an amendment's issue or PR. */
  numberOf: (amendment: Amendment) => number | undefined;
  outlook: Outlook | undefined;
  /** The marked parts of the body as it stands, for a run that has no outlook. */
  kept: ReadonlyMap<string, string>;
  repositoryUrl: string;
}

/** In characters, for each section. GitHub takes 65,536 in all. */
const ROOM = {
  pending: 6_000,
  stale: 7_000,
  broken: 3_000,
  watched: 16_000,
  similar: 7_000,
  unheeded: 7_000,
  ignored: 6_000,
  rules: 9_000,
};

export const isEmpty = ({ amendments }: State, { watched, unheeded, findings = [], broken = [] }: Outlook): boolean =>
  !broken.length &&
  !findings.length &&
  !watched.length &&
  !unheeded.length &&
  !amendments.some((each) => isPending(each) || hasVerdict(each));

/** It holds no clock, score or running total: any of them would have the issue edited at every run. */
export function dashboardBody(view: DashboardView): string {
  const watched = view.outlook ? watchedList(view.outlook.watched, view) : view.kept.get("watched");
  const unheeded = view.outlook ? unheededList(view.outlook.unheeded, view) : view.kept.get("unheeded");
  const stale = view.outlook?.findings ? staleList(view.outlook.findings, view) : view.kept.get("stale");
  const broken = view.outlook?.broken ? brokenList(view.outlook.broken, view) : view.kept.get("broken");
  return paragraphs(
    DASHBOARD_MARKER,
    "What keeps coming up in the agents' work, and what became of it. This issue is kept up to date; close it to stop that, and reopen it to resume.",
    "## Awaiting review",
    pendingTable(view),
    stale && paragraphs("## No longer true", markedPart("stale", stale)),
    "## Watched lessons",
    watched === undefined ? "The next retro lists them." : markedPart("watched", watched),
    unheeded && paragraphs("## Written down, and not followed", markedPart("unheeded", unheeded)),
    broken && paragraphs("## Most broken rules", markedPart("broken", broken)),
    "## Rules in force",
    rulesTable(view),
    ignoredRules(view),
  );
}

/** The first items that fit. */
function within<T extends string | string[]>(room: number, items: readonly T[]): T[] {
  let used = 0;
  return items.filter((item) => (used += String(item).length + 20) <= room);
}

function table(header: string[], rows: string[][], room: number): string {
  const shown = within(room, rows);
  const rest = rows.length - shown.length;
  return paragraphs(markdownTable(header, shown), rest > 0 && `And ${rest} more: \`playbook-refine amendments list\`.`);
}

const cell = (text: string) => inertCell(truncate(text, 200));
const line = (text: string) => inertMarkdown(truncate(text, 300));

function reference(amendment: Amendment, { numberOf }: DashboardView): string {
  const number = numberOf(amendment);
  return number === undefined ? cell(amendment.id) : `#${number}`;
}

function pendingTable(view: DashboardView): string {
  const rows = view.state.amendments
    .filter(isPending)
    .map((each) => [reference(each, view), cell(ruleOf(each)), cell(each.targetFile)]);
  return rows.length ? table(["Proposal", "Rule", "File"], rows, ROOM.pending) : "Nothing.";
}

const COMMANDS = `These recur, but were not proposed. With write access, comment one of:

- \`/propose-amendment ID\` to propose it as it stands, or \`/propose-amendment ID TEXT\` in your own words
- \`/reject-amendment ID REASON\` to dismiss it; put \`--never\` before the reason to make it final`;

const SIMILAR = `### May be written already

Each of these is close to another rule, and may say the same, the opposite or something else. Compare the two lines.`;

function watchedList(lessons: readonly WatchedLesson[], view: DashboardView): string {
  const plain = lessons
    .filter(({ similar }) => !similar)
    .map((lesson) => paragraphs(headOf(lesson), quotes(lesson.pattern.evidence, view, lesson.pattern.text)));
  const pairs = lessons.flatMap((lesson) => pairOf(lesson, view) ?? []);
  if (!lessons.length) return "None.";
  return paragraphs(
    COMMANDS,
    ...within(ROOM.watched, plain),
    pairs.length > 0 && paragraphs(SIMILAR, ...within(ROOM.similar, pairs)),
  );
}

const code = (text: string) => defuseReferences(inlineCode(text));

function headOf(lesson: WatchedLesson): string {
  const { id, proposedAmendment, frequency, evidence } = lesson.pattern;
  const seen = plural(frequency, sourceOfLesson({ evidence }).terms.episode);
  return paragraphs("---", `**${line(proposedAmendment)}**`, `${code(id)} · ${seen} · ${whyText(lesson)}`);
}

function pairOf(lesson: WatchedLesson, view: DashboardView): string | undefined {
  const { pattern, similar } = lesson;
  if (!similar) return undefined;
  const scope = scopeOfLine(similar);
  const place = `${code(placeOfLine(similar))}${scope ? `, which ${line(scope)}` : ""}`;
  const [quote = ""] = quotes(pattern.evidence, view, pattern.text).split("\n");
  return paragraphs(
    headOf(lesson),
    `${quote}\n- “${inertMarkdown(truncate(similar.text, 600))}” — ${place}`,
    `To propose it all the same: ${code(`/propose-amendment ${pattern.id}`)}`,
  );
}

const MOST_FINDINGS = 10;

const STALE = `The playbooks name these, and git history shows that they are gone. With write access, comment one of:

- \`/propose-amendment ID TEXT\` to give the line its new wording
- \`/propose-amendment ID\` to put in the new name, or to remove the line if there is none
- \`/reject-amendment ID\` to dismiss it for good`;

function staleList(all: readonly ListedFinding[], { repositoryUrl }: DashboardView): string | undefined {
  const findings = uniqueBy(all, ({ id }) => id);
  const name = (text: string) => inertMarkdown(inlineCode(truncate(cleanText(text), 120)));
  const items = findings.slice(0, MOST_FINDINGS).map((finding) => {
    const { id, file, ref, now, text, gone, goneAt, goneSubject } = finding;
    const commit = citationLink({ text: goneSubject, commit: gone }, repositoryUrl, undefined);
    return [
      `- ${code(id)} · ${name(`${file}:${finding.line}`)} · ${name(ref)} ${now === undefined ? "is gone" : `is now ${name(now)}`}`,
      `  - The line: “${line(text)}”`,
      `  - Since ${commit}, ${goneAt.slice(0, 10)}: “${line(goneSubject)}”`,
    ].join("\n");
  });
  const shown = within(ROOM.stale, items);
  const rest = findings.length - shown.length;
  if (!findings.length) return undefined;
  return paragraphs(STALE, "---", shown.join("\n"), rest > 0 && `And ${rest} more: \`playbook-refine audit\`.`);
}

const NOT_FOLLOWED =
  "Reviewers, CI or later commits keep making up for these, so a second copy would not help. A lint rule, a test or a hook will hold where prose did not.";

function unheededList(rules: readonly UnheededRule[], view: DashboardView): string | undefined {
  const items = rules.map(({ text, place, patternId, evidence }) => {
    const where = place
      ? code(`${place.file}:${place.line}`)
      : `not found in a playbook, so agents may never see it${patternId ? `; \`/propose-amendment ${patternId} TEXT\` adds it` : ""}`;
    return paragraphs(
      `**${line(text)}**`,
      `${plural(evidence.length, sourceOfLesson({ evidence }).terms.episode)} · ${where}`,
      quotes(evidence, view),
    );
  });
  return items.length ? paragraphs(NOT_FOLLOWED, ...within(ROOM.unheeded, items)) : undefined;
}

const MOST_BROKEN = 5;

/** With no "of 41 commits": that would change with each commit, and the counts only as a violation comes or goes. */
function brokenList(rules: readonly BrokenRule[], { repositoryUrl }: DashboardView): string | undefined {
  const rows = rules.slice(0, MOST_BROKEN).map(({ rule, checks, broken, commits }) => {
    const { date = "", violation } = commits.findLast((each) => each.violation) ?? {};
    const place = violation ? lineLink(violation, repositoryUrl, undefined) : "";
    return [cell(rule), cell(checks.join(", ")), String(broken), `${place}, ${date.slice(0, 10)}`];
  });
  if (!rows.length) return undefined;
  const shown = within(ROOM.broken, rows);
  const rest = rules.length - shown.length;
  return paragraphs(
    `What today's checks flag in the default branch's newest commits. \`playbook-refine check --last ${RECENT}\` lists each line.`,
    markdownTable(["Rule", "Check", "Commits", "Latest"], shown),
    rest > 0 && `And ${rest} more.`,
  );
}

function whyText({ why, hazard, similar }: WatchedLesson): string {
  const reasons = [
    similar && "`similar`",
    why &&
      why.reason !== "unsafe" &&
      `\`${why.reason}\`: ${why.reason === "low-confidence" ? "too few sightings, or too unlike" : line(why.detail)}`,
    hazard && `\`unsafe\`: it ${hazard}. To overrule that, put \`--allow-unsafe\` after the id`,
  ];
  return reasons.filter(Boolean).join(" · ");
}

/** Three: the one that gave the wording, then the newest, with those that differ before those that repeat. */
function quotes(evidence: readonly Evidence[], { repositoryUrl, outlook }: DashboardView, quoted?: string): string {
  const newest = evidence.toReversed();
  const first = newest.filter(({ text }) => text === quoted);
  const chosen = [...new Set([...uniqueBy([...first, ...newest], ({ text }) => text), ...newest])].slice(0, 3);
  return chosen
    .map((each) => {
      const source = line(
        [each.pull === undefined ? each.role : `PR ${each.pull}`, each.observedAt?.slice(0, 10)]
          .filter(Boolean)
          .join(", "),
      );
      const url = lineUrl(each, repositoryUrl, outlook?.head);
      const said = each.file || each.url ? `“${line(each.text)}”` : line(each.problem ?? each.text);
      return `- ${said} — ${url ? `[${source}](${url})` : source}`;
    })
    .join("\n");
}

const MEANINGS: Record<Verdict, string> = {
  "too-early": "too few episodes since the merge",
  harmful: "more work is blocked or partial since",
  working: "better since, beyond chance",
  ignored: "the lesson keeps coming back",
  unclear: "chance can explain what followed",
};

const BY_COMMITS: Partial<typeof MEANINGS> = {
  "too-early": "too few relevant commits since the merge",
  working: "fewer commits break it, beyond chance",
  ignored: "commits keep breaking it",
  unclear: "the commits do not settle it",
};

function meaningOf(amendment: Amendment): string {
  const verdict = verdictOf(amendment);
  if (amendment.check?.ran !== undefined && !amendment.effect?.after.reflections)
    return "commits do not show whether a command was run";
  return (amendment.effect?.checks && BY_COMMITS[verdict]) ?? MEANINGS[verdict];
}

const verdictOf = ({ effect }: Amendment): Verdict =>
  effect && Object.hasOwn(MEANINGS, effect.verdict) ? effect.verdict : "too-early";

/** Newest first. The order of the state changes as records move from its pending list to its history. */
const rulesIn = ({ amendments }: State) =>
  amendments
    .filter((each) => hasVerdict(each) && each.proposedText)
    .sort((a, b) => (b.reviewedAt ?? "").localeCompare(a.reviewedAt ?? "") || a.id.localeCompare(b.id));

function rulesTable(view: DashboardView): string {
  const rows = rulesIn(view.state).map((rule) => [
    reference(rule, view),
    cell(rule.proposedText),
    cell(rule.targetFile),
    `\`${verdictOf(rule)}\`: ${meaningOf(rule)}`,
  ]);
  if (!rows.length) return "None.";
  return paragraphs(
    table(["From", "Rule", "File", "Verdict"], rows, ROOM.rules),
    `${CAVEAT} To take a rule out, comment \`/rollback-amendment REASON\` on its issue or pull request.`,
  );
}

function ignoredRules(view: DashboardView): string | false {
  const items = rulesIn(view.state)
    .filter((rule) => verdictOf(rule) === "ignored" && isLiveRule(rule) && !rule.effect?.checks)
    .map((rule) => {
      const key = `ignored-${shortHash(rule.id, 8)}`;
      const effect = view.outlook?.effects.find(({ id }) => id === rule.id);
      const evidence = effect ? quotes(effect.recurrences, view) : view.kept.get(key);
      return paragraphs(`**${line(rule.proposedText)}**`, evidence && markedPart(key, evidence));
    });
  return (
    items.length > 0 &&
    paragraphs(
      "### Ignored rules",
      "These lessons were learned again after their rule was merged. Add a check: a lint rule, a test or a hook will hold where prose did not.",
      ...within(ROOM.ignored, items),
    )
  );
}
