import { maskCode } from "../../../text/code-spans.js";
import { isBookkeeping, isProvenance } from "./bookkeeping.js";
import type { Piece } from "./sections.js";

/** A short value is whole at the end of its line, unless the next line goes on with the sentence. */
const WHOLE_LINE = /^(?:[^\n]{0,59}[^\n,:]|[^\n]+\.)\n(?=[^\p{Ll}\n][^\n]* [^\n]* )/u;
/** A few words with no stop, such as a date or a tag. */
const TAG_LINE = /^[^\n]{0,39}[^\n.,:!?]\n(?=\p{Lu}[^\n:]* [^\n:]* [^\n]*\.$)/mu;
const NAME_AND_STOP = /^[@\p{Lu}]\S*(?: \p{Lu}\S*)?\. (?=\p{Lu}\S* \S+ \S)/u;

/** Ends a label such as "Spotted by" at its value. What follows it is a piece of its own. */
export function apartFromValue(piece: Piece): Piece[] {
  const { label = "", field, text, line, continues } = piece;
  if (field !== "status") return [piece];
  const forms = isBookkeeping(label, "") ? [WHOLE_LINE, ...(continues ? [] : [NAME_AND_STOP])] : [TAG_LINE];
  const value = forms.map((form) => form.exec(text)).find((match) => match?.index === 0)?.[0];
  if (value === undefined) return [piece];
  const rest = { label: undefined, field: undefined, continues: true, text: text.slice(value.length).trim() };
  return [
    { ...piece, text: value.trim() },
    { ...piece, ...rest, line: value.endsWith("\n") ? line + 1 : line },
  ];
}

const isCredit = ({ label = "", field, text }: Piece) =>
  field === "status" && text !== "" && !text.endsWith(":") && isProvenance(label);

/** The pieces as they would be had nobody written who noticed a lesson, or where. */
export function withoutCredits(pieces: readonly Piece[]): Piece[] {
  const kept: Piece[] = [];
  /** A credit that was all of its item. Its sub-items take its place. */
  let parent: Piece | undefined;
  for (const [at, piece] of pieces.entries()) {
    const [previous, last] = [pieces[at - 1], kept.at(-1)];
    if (parent && piece.depth <= parent.depth) parent = undefined;
    const own = parent ? { ...piece, depth: piece.depth - 1 } : piece;
    if (isCredit(piece)) {
      if (piece.depth > 0 && !piece.continues) parent ??= piece;
      if (last && piece.continues) kept[kept.length - 1] = { ...last, text: last.text.replace(/ [—–|·-]$/, "") };
    } else if (!previous || !isCredit(previous) || !piece.continues) kept.push(own);
    else if (!previous.continues) kept.push({ ...own, continues: false });
    else if (last && piece.label === undefined && last.field !== "status")
      kept[kept.length - 1] = { ...last, text: `${last.text}\n${piece.text}`.trim() };
    else kept.push(own);
  }
  return kept;
}

const NAME = String.raw`[@\p{Lu}][\p{L}\p{N}_'’-]{0,39}`;
/** It stands apart from the sentence, and its value is a name. "Rows are sorted by: Date" is neither. */
const INLINE_CREDIT = new RegExp(
  String.raw`(?:^|(?<=[.!?])\s|\s[—–-]\s|\s(?=[(*_]))\(?[*_]{0,2}(\p{L}{2,20} by)[*_]{0,2}:[*_]{0,2} ${NAME}(?: ${NAME}){0,2}(?:[*_]{0,2}\)|[*_]{0,2}(?:\.(?=\s|$)|$))`,
  "gu",
);

/** For a credit inside a statement, where no label was split off: in a record, a cell or the midst of a line. */
export function withoutInlineCredits(text: string): string {
  if (!text.includes(" by")) return text;
  const credits = [...maskCode(text).matchAll(INLINE_CREDIT)].filter((match) => isProvenance(match[1] ?? ""));
  return credits
    .reduceRight((rest, match) => rest.slice(0, match.index) + rest.slice(match.index + match[0].length), text)
    .trim();
}
