import { type Block, frontMatterLines } from "../text/markdown.js";
import { essenceOf } from "../text/tokens.js";
import { isManaged, isMarker, ownershipOf } from "./managed.js";
import { sectionLevel } from "./style.js";

const isHeading = (block: Block): boolean => block.type === "heading";

export const endsSection = (block: Block): boolean =>
  isHeading(block) || isMarker(block) || (block.type === "rule" && !block.depth && !block.quoted);

/** Case, emoji, emphasis and numbering aside. */
export const isTitled = (block: Block, title: string): boolean =>
  isHeading(block) && essenceOf(block.text.replace(/^[\d.)\s]+|:\w+:/g, "")) === essenceOf(title);

/** The last line with text at or above `line`; 0 if there is none. */
export function lastTextLine(lines: readonly string[], line: number): number {
  let at = Math.min(line, lines.length);
  while (at > 0 && !lines[at - 1]?.trim()) at--;
  return at;
}

export interface PlaybookSection {
  heading: Block;
  /** What stands under the heading, up to the next heading, thematic break or marker of a block. */
  body: Block[];
  /** Its last line with text. */
  end: number;
}

/** The sections with this title, but for those that another tool rewrites. */
export function sectionsTitled(title: string, blocks: readonly Block[], lines: readonly string[]): PlaybookSection[] {
  const ownership = ownershipOf(blocks, lines);
  return blocks.flatMap((heading, at) => {
    if (!isTitled(heading, title) || isManaged(ownership, heading.line)) return [];
    const rest = blocks.slice(at + 1);
    const stop = rest.findIndex(endsSection);
    const end = lastTextLine(lines, (rest[stop]?.line ?? Infinity) - 1);
    return [{ heading, body: stop < 0 ? rest : rest.slice(0, stop), end }];
  });
}

/** Lines after which a new section could go, the best first; and the top, below any front matter. */
export function placesForSection(
  text: string,
  blocks: readonly Block[],
  lines: readonly string[],
): { between: number[]; top: number } {
  const level = sectionLevel(blocks);
  const above = (block: Block) => lastTextLine(lines, block.line - 1);
  const [beforeLast, last] = [blocks.at(-2), blocks.at(-1)];
  const footer =
    beforeLast?.type === "rule" && last?.type === "paragraph" && !beforeLast.depth ? [above(beforeLast)] : [];
  const headings = blocks.filter(isHeading).reverse();
  const between = (fits: (depth: number) => boolean) =>
    headings
      .filter(({ depth }) => fits(depth))
      .map(above)
      .filter(Boolean);
  const ownership = ownershipOf(blocks, lines);
  const inManual = ownership.manual.map(({ endLine }) => lastTextLine(lines, endLine - 1));
  const aboveManaged = ownership.managed.map(({ line }) => lastTextLine(lines, line - 1)).reverse();
  const [end, sections] = [lastTextLine(lines, Infinity), between((depth) => depth <= level)];
  // Appending to a last line that has no newline would show in the diff as a change to that line.
  const main = lines[end - 1]?.endsWith("\n") ? [end, ...sections] : [...sections, end];
  const places = [...inManual, ...footer, ...main, ...aboveManaged, ...between((depth) => depth > level)].filter(
    Boolean,
  );
  return { between: places.filter((line) => !isManaged(ownership, line)), top: frontMatterLines(text) };
}
