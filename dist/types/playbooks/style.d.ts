import type { Block } from "../text/markdown.js";
/** The bullet that most of the file's lists use, with its indent and spacing. */
export declare function usualBullet(blocks: readonly Block[], lines: readonly string[]): string;
/** The bullet that continues a list after the item on `line`: the next number, or an empty checkbox. */
export declare function nextBullet(line: string): string | undefined;
/** The level of the file's main sections: that of its top headings, unless one title stands above them. */
export declare function sectionLevel(blocks: readonly Block[]): number;
export declare function headingLines(title: string, blocks: readonly Block[]): string[];
