import { memoize, unique } from "../../domain/collections.js";
import type { Statement } from "../../domain/reflection.js";
import type { Entry, Revision } from "../../evidence/entry.js";
import { cleanText, redactDeep } from "../../text/clean.js";
import { shortHash } from "../../text/hash.js";
import { pathsIn } from "../../text/paths.js";
import { essenceOf } from "../../text/tokens.js";
import type { Log } from "./discovery.js";
import { withoutInlineCredits } from "./markdown/credits.js";
import { isPlaceholder } from "./placeholders.js";
import { correctionOf } from "./retractions.js";

interface CleanStatement {
  /** What still holds of it; empty if nothing does. */
  text: string;
  /** Of the words as they were first written, so that a correction changes no id. */
  hash: string;
  original: string;
  marked: boolean;
  paths: string[];
}

/** Undefined for a placeholder. */
export function cleanStatement(raw: string): CleanStatement | undefined {
  const text = withoutInlineCredits(cleanText(raw));
  if (isPlaceholder(text)) return undefined;
  const { original, holds, marked } = correctionOf(text);
  return { text: holds, hash: shortHash(essenceOf(original)), original, marked, paths: pathsIn(holds) };
}

const cleanLabel = memoize(cleanText);

function cleanLeads(
  { leads = [], label }: Statement,
  clean: typeof cleanStatement,
): Pick<Statement, "leads" | "label"> {
  const cleaned = leads.map((lead) => clean(lead)?.original ?? cleanText(lead));
  return { leads: cleaned.length ? cleaned : undefined, label: label && cleanLabel(label) };
}

/** Keys and headings are only compared, and a hash of them can be stored without a secret that they may hold. */
const hashed = (text: string | undefined) => (text === undefined ? undefined : shortHash(text));

/** Cleans and names an entry. One that says nothing gives none. */
export function revisionOf(entry: Entry, log: Log, role: string, clean: typeof cleanStatement): Revision[] {
  const title = entry.title === undefined ? undefined : clean(entry.title);
  const parts = entry.statements.flatMap((statement) => {
    const cleaned = clean(statement.text);
    return cleaned ? [{ statement, ...cleaned }] : [];
  });
  if (!parts.length && !entry.silent) return [];
  // A mark on a mistake or on its fix withdraws both.
  const withdrawn = new Set(parts.filter(({ marked }) => marked).map(({ statement }) => statement.passage));
  const holding = parts.filter(({ text, statement }) => text && !withdrawn.has(statement.passage));
  const retracted = entry.retracted === true || title?.text === "" || (parts.length > 0 && !holding.length);
  // A retracted entry keeps its words, by which it is tied to its earlier self.
  const kept = retracted ? parts.map((part) => ({ ...part, text: part.original })) : holding;
  const words = [title?.hash ?? "", ...parts.map(({ hash }) => hash)].join("\n");
  const occasion = entry.occasion ?? (isLineByLine(log) ? FIRST : undefined);
  const paths = unique([...(entry.paths ?? []).map(cleanText), ...holding.flatMap((part) => part.paths)]);
  const { line, cycle, outcome, key = "", stamp, day, times, feedback, task } = entry;
  // Spelled out rather than spread, so that every revision has one shape: this runs for each entry of each commit.
  return [
    {
      id: shortHash(`${role}\n${key}\n${words}`),
      fingerprint: shortHash(`${key}\n${occasion ?? ""}\n${words}`),
      wording: shortHash(words),
      role,
      file: log.path,
      line,
      format: log.format,
      cycle,
      outcome,
      key: hashed(entry.key),
      heading: hashed(entry.heading),
      occasion: hashed(occasion),
      episode: hashed(entry.episode),
      stamp,
      day,
      times,
      retracted: retracted || undefined,
      title: title?.text,
      statements: kept.map(({ statement, text }) => ({ ...statement, text, ...cleanLeads(statement, clean) })),
      paths: paths.length ? paths : undefined,
      feedback: feedback && redactDeep(feedback),
      task: task && redactDeep(task),
    },
  ];
}

/** Our own log, wherever it was moved or archived to, and others of its shape. */
export const isLineByLine = ({ path }: Log): boolean => /\.jsonl$/i.test(path);

/** The occasion of such a line that has no time. */
const FIRST = "first";

/** Each line is an occasion, even where lines with no time are alike to the letter. */
export function withRepeatsApart(revisions: readonly Revision[]): Revision[] {
  const seen = new Map<string, number>();
  return revisions.map((revision) => {
    if (revision.stamp !== undefined || revision.feedback || revision.task) return revision;
    const repeats = seen.get(revision.id) ?? 0;
    seen.set(revision.id, repeats + 1);
    if (!repeats) return revision;
    return { ...revision, occasion: `repeat ${repeats}`, fingerprint: shortHash(`${revision.fingerprint} ${repeats}`) };
  });
}
