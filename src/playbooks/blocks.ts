import { type Block, blocksOf } from "../text/markdown.js";

/** The parser takes a lone CR for a line ending; git and our line numbers do not. */
export const playbookBlocks = (text: string): Block[] => blocksOf(text.replace(/\r(?!\n)/g, " "), "playbook");
