import { type InitResult, type Lookalike, type Recurring, reflectionsAmong } from "../domain/results.js";
import { inWords, plural, truncate } from "../text/format.js";
import { findingsInBrief, placeOf } from "./audit.js";
import { filled, hanging, paragraphs } from "./tables.js";

/** The rows of each section, by how many sections share the screen. */
const ROWS = [0, 5, 3, 2];
const UNSURE_SHOWN = 2;
const LOOKALIKES_SHOWN = 3;
/** Two lines of a screen. */
const LONGEST_RULE = 160;

function someOf(paths: readonly string[], noun: string): string {
  const [first = "", ...rest] = paths.toSorted((a, b) => a.split("/").length - b.split("/").length);
  return rest.length > 1 ? `${plural(paths.length, noun)} (${first}, …)` : [first, ...rest].join(", ");
}

function readText({ playbooks, logs, formerLogs, read }: InitResult): string {
  const present = logs.filter(({ entries }) => entries).map(({ path }) => path);
  const source = present.length
    ? ` from ${someOf(present, "log")}`
    : formerLogs.length > 0 && ` from ${someOf(formerLogs, "log")}, which only git history still holds`;
  const amounts = read.map(({ count, unit }) => plural(count, unit) + ((unit === "reflection" && source) || ""));
  const parts = [...(playbooks.length ? [someOf(playbooks, "playbook")] : []), ...amounts];
  const sentences = [
    parts.length > 0 && `Read ${inWords(parts)}.`,
    !playbooks.length && "There is no playbook yet: the first rule that you approve creates AGENTS.md.",
  ];
  return sentences.filter(Boolean).join(" ");
}

function recurringText(
  title: string,
  count: (episodes: number) => string,
  all: readonly Recurring[],
  most: number,
): string | false {
  const sure = all.filter(({ status }) => status !== "unsure");
  const shown = sure.length ? sure.slice(0, most) : all.slice(0, UNSURE_SHOWN);
  const rows = shown.map(({ episodes, rule, written }): [string, string] => [
    count(episodes),
    truncate(rule, LONGEST_RULE) + (written ? ` (${placeOf(written)} says so already)` : ""),
  ]);
  const rest = all.length - shown.length;
  return (
    all.length > 0 &&
    [
      `${title}${sure.length ? "" : " (not sure enough to propose)"}:`,
      hanging(rows),
      ...(rest ? [`  And ${rest} more; "playbook-refine detect" lists them.`] : []),
    ].join("\n")
  );
}

function lookalikesText(lookalikes: readonly Lookalike[]): string {
  const rest = lookalikes.length - LOOKALIKES_SHOWN;
  return [
    "These look like logs, and are not read. To read them, add this to .github/playbook-refine.yml:",
    "sources:",
    ...lookalikes
      .slice(0, LOOKALIKES_SHOWN)
      .map(({ path, files }) => `  - path: ${JSON.stringify(path)}${files > 1 ? ` # ${files} files` : ""}`),
    ...(rest > 0 ? [`  # And ${rest} more; "playbook-refine init --dry-run --json" lists them.`] : []),
  ].join("\n");
}

/** Claims only what was looked for. */
function nothingText({ isAudited, playbooks, read, coverage = [] }: InitResult): string {
  const sought = [
    isAudited && playbooks.length > 0 && "no stale line",
    isAudited && !coverage.length && "no chore that keeps being forgotten",
    reflectionsAmong(read) > 0 && "no lesson that is ready for a rule",
  ].filter((each) => each !== false);
  return [...(sought.length ? [`Found ${inWords(sought)}.`] : []), ...coverage].join(" ");
}

/** What is worth acting on in a repository, in about twenty lines at most. */
export function overviewText(result: InitResult): string {
  const { findings, chores, lessons, lookalikes } = result;
  const sections = [findings, chores, lessons].filter(({ length }) => length).length;
  const most = ROWS[sections] ?? 0;
  return paragraphs(
    filled(readText(result)),
    !sections && filled(nothingText(result)),
    findingsInBrief(findings, most),
    recurringText(
      "Chores that were forgotten, and made up for by a later commit",
      (days) => `on ${plural(days, "day")}`,
      chores,
      most,
    ),
    recurringText("Lessons that agents keep learning", (times) => plural(times, "time"), lessons, most),
    lookalikes.length > 0 && lookalikesText(lookalikes),
  );
}
