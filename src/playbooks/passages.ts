import { groupBy } from "../domain/collections.js";
import { endsInColon, joined, leadsOf } from "../text/leads.js";
import type { Block } from "../text/markdown.js";
import { forbids } from "../text/negation.js";

/** A list item, paragraph or table row, with all that its writer meant to be read with it. */
export interface PlaybookPassage {
  block: Block;
  /** The headings, lead-ins and parent items that govern it, the outermost first. */
  leads: string[];
  /** Its own words, and those with the sub-items or the list that it leads into. */
  own: string;
  whole: string;
}

/** A cell says little without the name of its column, which may be "Don't". */
function ownWords({ text, cells, header = [] }: Block): string {
  if (!cells) return text.replace(/^\[[ xX]\] /, "");
  return cells.flatMap((cell, at) => (cell && header[at] ? `${header[at]}: ${cell}` : cell || [])).join("; ");
}

/** The headings above each block. The title of a file that has sections only names the file, unless it leads into them. */
function headingsOver(blocks: readonly Block[]): Map<Block, string[]> {
  const over = new Map<Block, string[]>();
  const titles = blocks.filter(({ type, depth }) => type === "heading" && depth === 1);
  let open: Block[] = [];
  for (const block of blocks) {
    if (block.type === "heading") open = [...open.filter(({ depth }) => depth < block.depth), block];
    const governing = open.filter(
      ({ depth, text }) => depth > 1 || open.length === 1 || titles.length > 1 || endsInColon(text) || forbids(text),
    );
    over.set(
      block,
      governing.map(({ text }) => text),
    );
  }
  return over;
}

export function passagesIn(blocks: readonly Block[]): PlaybookPassage[] {
  const headings = headingsOver(blocks);
  const leads = [...leadsOf(blocks)];
  const governed = groupBy(
    leads.flatMap(([block, above]) => above.map((lead) => ({ lead, text: ownWords(block) }))),
    ({ lead }) => lead,
  );
  return leads.map(([block, above]) => ({
    block,
    leads: [...(headings.get(block) ?? []), ...above.map(ownWords)].filter(Boolean),
    own: ownWords(block),
    whole: joined([{ text: ownWords(block) }, ...(governed.get(block) ?? [])]),
  }));
}
