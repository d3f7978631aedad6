import type { Paragraph } from "./markup.js";
/** Takes out of each comment what its author puts into many, so that no bot needs to be known by name. */
export declare function withoutBoilerplate<T extends {
    author: string;
    paragraphs: Paragraph[];
}>(comments: readonly T[]): T[];
