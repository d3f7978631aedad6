import { type Block, blocksOf } from "../../../text/markdown.js";
import type { Reader } from "../format.js";

/** Blanks what sums up a topic file: an item that names one, or a section whose heading or prose does. */
export function withoutIndex(text: string, namesTopicFile: (block: Block) => boolean): string {
  const lines = text.split("\n");
  let heading: Block | undefined;
  let summary: Block | undefined;
  for (const block of blocksOf(text, "log")) {
    if (summary && (block.type === "heading" || (summary.type !== "heading" && block.depth <= summary.depth))) {
      lines.fill("", summary.line - 1, block.line - 1);
      summary = undefined;
    }
    if (block.type === "heading") heading = block.depth > 1 ? block : undefined;
    if (summary || !namesTopicFile(block)) continue;
    const isOfSection = block.type === "heading" || (block.type === "paragraph" && block.depth === 0);
    summary = isOfSection ? (heading ?? block) : block;
  }
  if (summary) lines.fill("", summary.line - 1);
  return lines.join("\n");
}

const IN_LESSONS_FOLDER = /(?:^|[\s(`[])(?:\.\/|tasks\/)?lessons[\w-]{0,40}\/[\w/.-]{1,200}\.md\b/i;

/** For a file beside a folder of lessons, which is read too. Prose that mentions the folder leaves its section alone. */
export const besideTopicFiles =
  (read: Reader): Reader =>
  (text, context) => {
    const isIndex = ({ type, depth, text: own }: Block) =>
      (type !== "paragraph" || depth > 0) && IN_LESSONS_FOLDER.test(own);
    return read(IN_LESSONS_FOLDER.test(text) ? withoutIndex(text, isIndex) : text, context);
  };
