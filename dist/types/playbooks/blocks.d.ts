import { type Block } from "../text/markdown.js";
/** The parser takes a lone CR for a line ending; git and our line numbers do not. */
export declare const playbookBlocks: (text: string) => Block[];
