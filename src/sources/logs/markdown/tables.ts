import { type Block, blocksOf } from "../../../text/markdown.js";
import { fieldNamed } from "./fields.js";
import { hasDate } from "./titles.js";

export type Row = Pick<Block, "line" | "text" | "cells" | "header">;

const ROW = /^\s*\|.*\|.*\|\s*$/;

/**
 * The rows in a paragraph that is a table without its head: it never had one, or a blank line cut it off from `above`.
 * Undefined for any other paragraph.
 */
export function looseRows({ text, line }: Block, above: string[] | undefined): Row[] | undefined {
  const lines = text.split("\n");
  if (!(above ? text.startsWith("|") : lines.every((each) => ROW.test(each)))) return undefined;
  const widest = lines.reduce((most, each) => Math.max(most, each.split(/(?<!\\)\|/).length - 2), 1);
  const width = above?.some(Boolean) ? above.length : widest;
  const rows = blocksOf(`|${" h |".repeat(width)}\n|${"-|".repeat(width)}\n${text}`, "log");
  const first = rows[0]?.cells ?? [];
  const isHeader = !above && !first.some(hasDate) && first.filter((cell) => fieldNamed(cell)).length > 1;
  const header = isHeader ? first : (above ?? []);
  return rows
    .slice(isHeader ? 1 : 0)
    .map((row) => ({ line: line + row.line - 3, text: row.text, cells: row.cells, header }));
}
