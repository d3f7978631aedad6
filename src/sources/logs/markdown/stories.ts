import { maskCode } from "../../../text/code-spans.js";
import { instructs } from "./bookkeeping.js";
import type { Piece, Section } from "./sections.js";
import { startsWithDate } from "./titles.js";

const PAST = /\b(?:\p{L}{2,}(?<!e)ed|was|were|had|did)\b/iu;

const tellsOfPast = ({ text }: Piece) => PAST.test(maskCode(text).split(/[.;:] /, 1)[0] ?? "") && !instructs(text);

/**
 * Whether a section tells one story, whose bullets are its findings and no lessons of their own. Prose opens it, and
 * either one rule closes it, or it is told in the past.
 */
export function isStory({ level, hasChildren, pieces }: Section): boolean {
  const told = pieces.filter(({ type, field }) => type !== "rule" && field !== "status");
  const [opening] = told;
  if (level < 2 || hasChildren || opening?.type !== "paragraph" || opening.field) return false;
  const items = told.filter(({ type, depth }) => type === "item" && depth === 1);
  const paragraphs = told.filter(({ type, depth }) => type === "paragraph" && depth === 0);
  const labelled = told.filter(({ field }) => field !== undefined);
  const holdsSeveral =
    told.some(({ type }) => type === "row") ||
    paragraphs.slice(1).some(({ text }) => startsWithDate(text)) ||
    labelled.some(({ type }) => type === "item") ||
    new Set(labelled.map(({ label }) => label)).size < labelled.length;
  if (!items.length || holdsSeveral || !PAST.test(maskCode(opening.text))) return false;
  const closes = labelled.some(({ line, text }) => text !== "" && items.every((item) => item.line < line));
  return closes || (!labelled.length && items.filter(tellsOfPast).length * 2 > items.length);
}

/** Whether a section opens with its one mistake, so that all the rules under it come of one occasion. */
export function drawsOnOneMistake({ level, pieces }: Section): boolean {
  const told = pieces.filter(({ field }) => field !== "status");
  const firstRule = told.findIndex(({ field }) => field === "advice");
  const lastMistake = told.findLastIndex(({ field }) => field === "problem");
  const [opening] = told;
  return (
    level > 1 &&
    opening?.type === "paragraph" &&
    opening.field === "problem" &&
    opening.text !== "" &&
    lastMistake < firstRule &&
    told.filter(({ label }) => label === opening.label).length === 1
  );
}
