import { byFrequency } from "../domain/collections.js";
import type { Block } from "../text/markdown.js";
import { BULLET } from "./tags.js";

/** The bullet that most of the file's lists use, with its indent and spacing. */
export function usualBullet(blocks: readonly Block[], lines: readonly string[]): string {
  const bullets = blocks
    .filter(({ type, depth, quoted }) => type === "item" && depth === 1 && !quoted)
    .flatMap(({ line }) => /^ {0,3}[-*+] {1,4}(?=\S)/.exec(lines[line - 1] ?? "")?.[0] ?? []);
  return byFrequency(bullets)[0] ?? "- ";
}

/** The bullet that continues a list after the item on `line`: the next number, or an empty checkbox. */
export function nextBullet(line: string): string | undefined {
  return BULLET.exec(line)?.[0]
    .replace(/\d+/, (number) => String(Number(number) + 1))
    .replace(/\[[xX]\]/, "[ ]");
}

/** The level of the file's main sections: that of its top headings, unless one title stands above them. */
export function sectionLevel(blocks: readonly Block[]): number {
  const levels = blocks.filter(({ type }) => type === "heading").map(({ depth }) => depth);
  return levels.filter((level) => level === 1).length > 1 && !levels.includes(2) ? 1 : 2;
}

export function headingLines(title: string, blocks: readonly Block[]): string[] {
  const level = sectionLevel(blocks);
  const headings = blocks.filter(({ type }) => type === "heading");
  const model = headings.findLast(({ depth }) => depth === level) ?? headings[0];
  const setext = model !== undefined && !model.markup.startsWith("#");
  return setext
    ? [title, (level === 1 ? "=" : "-").repeat(Math.max(3, title.length))]
    : [`${"#".repeat(level)} ${title}`];
}
