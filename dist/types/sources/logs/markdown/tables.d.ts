import { type Block } from "../../../text/markdown.js";
export type Row = Pick<Block, "line" | "text" | "cells" | "header">;
/**
 * The rows in a paragraph that is a table without its head: it never had one, or a blank line cut it off from `above`.
 * Undefined for any other paragraph.
 */
export declare function looseRows({ text, line }: Block, above: string[] | undefined): Row[] | undefined;
