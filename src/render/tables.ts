import { sum } from "../domain/collections.js";
import { truncate } from "../text/format.js";

type Rows = readonly (readonly (string | number)[])[];

const WIDTH = 120;
/** For what a newcomer sees first, in a window of any usual size. */
export const SCREEN = 100;

/** The cells are Markdown already: escape outside text first. */
export function markdownTable(header: readonly string[], rows: Rows): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** Aligned columns for a terminal. The last column wraps. */
export function textTable(header: readonly string[], rows: Rows): string {
  const all = [header, ...rows].map((cells) =>
    cells.map((cell, at) => (at < header.length - 1 ? truncate(String(cell), 60) : String(cell))),
  );
  const widths = header
    .slice(0, -1)
    .map((_, at) => all.reduce((most, cells) => Math.max(most, cells[at]?.length ?? 0), 0) + 2);
  const indent = sum(widths);
  const lineOf = (cells: string[]) =>
    widths.map((each, at) => (cells[at] ?? "").padEnd(each)).join("") +
    wrap(cells.at(-1) ?? "", Math.max(40, WIDTH - indent)).join(`\n${" ".repeat(indent)}`);
  return all.map((cells) => lineOf(cells).trimEnd()).join("\n");
}

export const filled = (text: string): string => wrap(text, SCREEN).join("\n");

/** Indented rows of a label and a text, which wraps under itself. */
export function hanging(rows: readonly (readonly [label: string, text: string])[]): string {
  const indent = Math.max(...rows.map(([label]) => label.length)) + 4;
  const lineOf = ([label, text]: (typeof rows)[number]) =>
    `  ${label}`.padEnd(indent) + wrap(text, Math.max(40, SCREEN - indent)).join(`\n${" ".repeat(indent)}`);
  return rows.map(lineOf).join("\n");
}

export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** Markdown that GitHub shows on a click. The summary is our own text. */
export const folded = (summary: string, markdown: string): string =>
  `<details><summary>${summary}</summary>\n\n${markdown}\n\n</details>`;

/** Joins the parts that are there with blank lines. */
export const paragraphs = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join("\n\n");
