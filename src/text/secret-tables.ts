import { type Range, secretAt } from "./secret-assignments.js";
import { kindOfLabel, NAME_HINT, type NameKind } from "./secret-names.js";

const CELL = /(?:\\\||[^|]){1,1000}/g;
const LONGEST_LABEL = 80;

/** Where a Markdown table gives a secret, under a heading that names one or beside a cell that does. */
export function secretsInTables(text: string): Range[] {
  if (!text.includes("|") || !NAME_HINT.test(text)) return [];
  const ranges: Range[] = [];
  let heading: (NameKind | undefined)[] = [];
  let above: typeof heading = [];
  for (const { 0: line, index: lineStart } of text.matchAll(/[^\n]+/g)) {
    if (!line.includes("|")) {
      heading = above = [];
    } else if (!/[^\s|:-]/.test(line)) {
      heading = above;
    } else if (heading.length || NAME_HINT.test(line)) {
      const cells = [...line.matchAll(CELL)];
      const kinds = cells.map(([cell]) => (cell.trim().length > LONGEST_LABEL ? undefined : kindOfLabel(cell.trim())));
      for (const [column, { 0: cell, index }] of cells.entries()) {
        const range = secretIn(cell, kinds[column - 1]) ?? secretIn(cell, heading[column]);
        if (range) ranges.push([lineStart + index + range[0], lineStart + index + range[1]]);
      }
      above = kinds;
    } else {
      above = [];
    }
  }
  return ranges;
}

/** A cell that goes on after its first word describes a secret. So may a word in code marks, such as a type. */
function secretIn(cell: string, kind: NameKind | undefined): Range | undefined {
  if (!kind) return undefined;
  const range = secretAt(cell.replaceAll("`", " "), cell.search(/[^\s`]|$/), kind, "labelled");
  return range && /^[\s`*"']*(?:\(.*)?$/.test(cell.slice(range[1])) ? range : undefined;
}
