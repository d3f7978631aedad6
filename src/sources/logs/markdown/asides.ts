import { groupBy } from "../../../domain/collections.js";
import { spansOf } from "../../../text/code-spans.js";
import { instructs, isMeasure } from "./bookkeeping.js";
import { fieldNamed, plainName, teaches } from "./fields.js";
import type { Piece, Section } from "./sections.js";

/** What stands among lessons and is none. */
export type Aside = "plan" | "metrics" | "references" | "command" | "bookkeeping";

const HEADINGS: [Aside, RegExp][] = [
  [
    "plan",
    /^(?:(?:implementation |test |project |current )?plan|to-?dos?(?: list)?|next steps|roadmap|backlog|open (?:questions|tasks|items)|(?:future|remaining) work|current (?:status|task)|change ?log)$/,
  ],
  ["metrics", /^(?:(?:key|summary|session|project) )?(?:metrics|statistics|stats)$|^(?:test|benchmark) results$/],
  [
    "references",
    /^(?:references|see also|further reading|(?:useful |external )?links|related (?:files|docs|documents|documentation|issues)|files (?:changed|modified|created|touched))$/,
  ],
  ["command", /^(?:(?:useful|common|test|verification) )?commands$/],
];

const namedBy = (heading: string) => HEADINGS.find(([, names]) => names.test(plainName(heading)))?.[0];

/** Nothing but a command line. */
function isCommand({ text, type, label }: Piece): boolean {
  if (type === "row" || label !== undefined || !text.startsWith("`")) return false;
  const spans = spansOf(text);
  return (
    spans.some((span) => span.code && span.text.includes(" ")) &&
    spans.every((span) => span.code || !/\p{L}/u.test(span.text))
  );
}

/** A table of figures: no column is named for a lesson, and besides any row numbers one holds measures. */
function isMetrics(rows: readonly Piece[]): boolean {
  const header = rows[0]?.header ?? [];
  if (header.some((name) => teaches(fieldNamed(name)) && !/^notes?$/.test(plainName(name)))) return false;
  const holdsMeasures = (column: number) =>
    rows.filter(({ cells = [] }) => isMeasure(cells[column] ?? "")).length * 2 > rows.length;
  return (rows[0]?.cells ?? []).some((_, column) => column > 0 && holdsMeasures(column));
}

/** "**Retries:** 3" beside a lesson's own labels. */
const isFigure = ({ label, field, text }: Piece) =>
  label !== undefined && !field && isMeasure(text.slice(text.indexOf(label) + label.length).replace(/^[*_: ]+/, ""));

/**
 * The pieces of a section that are no lesson. "Metrics" may also be what lessons are about, so what is labelled as a
 * lesson or says what to do stays.
 */
export function asidesIn({ heading, level, pieces }: Section): Map<Piece, Aside> {
  const labels = pieces.filter(({ field }) => teaches(field));
  const labelDepth = labels.reduce((least, { depth }) => Math.min(least, depth), Infinity);
  const named = level > 1 && !labels.length ? namedBy(heading) : undefined;
  // After prose, a command may be the fix.
  const isList = !labels.length && pieces.every(({ type }) => type !== "paragraph");
  const asideOf = (piece: Piece): Aside | undefined => {
    if (named && !instructs(piece.text)) return named;
    if (isList && piece.depth === 1 && isCommand(piece)) return "command";
    return piece.depth === labelDepth && isFigure(piece) ? "bookkeeping" : undefined;
  };

  const asides = new Map<Piece, Aside>();
  let item: Piece | undefined;
  for (const piece of pieces) {
    // Sub-items share the fate of their item.
    const aside = item && piece.depth > item.depth ? asides.get(item) : asideOf(piece);
    if (aside) asides.set(piece, aside);
    if (piece.depth <= 1) item = piece.depth === 1 ? piece : undefined;
  }
  const rows = pieces.filter(({ type }) => type === "row");
  for (const table of groupBy(rows, ({ header }) => header).values())
    if (isMetrics(table)) for (const row of table) if (!row.cells?.some(instructs)) asides.set(row, "metrics");
  return asides;
}
