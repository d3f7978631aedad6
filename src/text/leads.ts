/** A paragraph, list item or table row, and how many lists it lies in. */
interface Nested {
  type: string;
  depth: number;
  text: string;
}

export const endsInColon = (text: string): boolean => /[:：][*_\s]{0,4}$/.test(text);

/**
 * For each block, those above it that govern it, the outermost first: the items that it lies in, and the paragraph that
 * leads into its list. A heading or a line of dashes ends their reach.
 */
export function leadsOf<T extends Nested>(blocks: readonly T[]): Map<T, T[]> {
  const leads = new Map<T, T[]>();
  let open: T[] = [];
  for (const [at, block] of blocks.entries()) {
    if (block.type === "heading" || block.type === "rule") open = [];
    if (!["paragraph", "item", "row"].includes(block.type)) continue;
    open = open.filter((above) => governs(above, block, blocks[at - 1] === above));
    leads.set(block, open);
    if (block.type !== "row") open = [...open, block];
  }
  return leads;
}

function governs(above: Nested, block: Nested, isNext: boolean): boolean {
  if (block.type === "row") return above.depth <= block.depth;
  if (above.depth !== block.depth) return above.depth < block.depth;
  if (block.type === "paragraph" && above.type === "item") return true;
  return isNext && block.type === above.type && endsInColon(above.text);
}

/** A passage on one line: what governs it, and then its own words. Only a colon is ever added. */
export function withLeads(leads: readonly string[], text: string): string {
  const isPunctuated = (lead: string) => /[:：.。!！?？][*_"”)]{0,3}$/.test(lead);
  return [...leads.map((lead) => (isPunctuated(lead) ? lead : `${lead}:`)), text].join(" ");
}

/** Blocks as running text. Each ends in a stop, or a title in a colon, so that list items stay apart. */
export function joined(blocks: readonly Pick<Nested, "text">[]): string {
  const texts = blocks.map(({ text }) => text.replace(/^\[[ xX]\] /, "")).filter(Boolean);
  const stopAfter = (text: string) =>
    /[.!?:;。：][*)"]{0,2}(?: <!--[^<>]{0,200}-->)?$/.test(text) ? "" : /^\*\*[^*]+\*\*$/.test(text) ? ":" : ".";
  return texts.map((text, at) => (at === texts.length - 1 ? text : text + stopAfter(text))).join(" ");
}
