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

const FOLD_TAG = /<\/?details\b|<summary\b[^<>]{0,200}>([^]{0,500}?)<\/summary>/gi;
const BELOW_HEADINGS = 7;

/** The `<details>` that are open after a block. The summary of each is its heading. */
function foldsAfter(block: Block, before: readonly Block[]): Block[] {
  const folds = [...before];
  for (const [tag, summary] of block.text.replace(/<!--[^]*?(?:-->|$)/g, "").matchAll(FOLD_TAG)) {
    if (tag.startsWith("</") || summary !== undefined) folds.pop();
    const text =
      summary
        ?.replace(/<\/?code>/g, "`")
        .replace(/<[^<>]*>/g, "")
        .trim() ?? "";
    if (!tag.startsWith("</")) folds.push({ ...block, type: "heading", depth: BELOW_HEADINGS, text });
  }
  return folds;
}

/** The headings above each block. The title of a file that has sections only names the file, unless it leads into them. */
export function headingsOver(blocks: readonly Block[]): Map<Block, Block[]> {
  const over = new Map<Block, Block[]>();
  const titles = blocks.filter(({ type, depth }) => type === "heading" && depth === 1);
  let [open, folds]: [Block[], Block[]] = [[], []];
  for (const block of blocks) {
    if (block.type === "heading") open = [...open.filter(({ depth }) => depth < block.depth), block];
    if (block.type === "html") folds = foldsAfter(block, folds);
    const governing = open.filter(
      ({ depth, text }) => depth > 1 || open.length === 1 || titles.length > 1 || endsInColon(text) || forbids(text),
    );
    over.set(
      block,
      [...governing, ...folds].sort((a, b) => a.line - b.line),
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
    leads: [...(headings.get(block) ?? []), ...above].map(ownWords).filter(Boolean),
    own: ownWords(block),
    whole: joined([{ text: ownWords(block) }, ...(governed.get(block) ?? [])]),
  }));
}
