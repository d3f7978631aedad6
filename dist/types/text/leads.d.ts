/** A paragraph, list item or table row, and how many lists it lies in. */
interface Nested {
    type: string;
    depth: number;
    text: string;
}
export declare const endsInColon: (text: string) => boolean;
/**
 * For each block, those above it that govern it, the outermost first: the items that it lies in, and the paragraph that
 * leads into its list. A heading or a line of dashes ends their reach.
 */
export declare function leadsOf<T extends Nested>(blocks: readonly T[]): Map<T, T[]>;
/** A passage on one line: what governs it, and then its own words. Only a colon is ever added. */
export declare function withLeads(leads: readonly string[], text: string): string;
/** Blocks as running text. Each ends in a stop, or a title in a colon, so that list items stay apart. */
export declare function joined(blocks: readonly Pick<Nested, "text">[]): string;
export {};
