import { cleanText } from "../text/clean.js";
import { sentencesOf } from "../text/code-spans.js";
import { blocksOf } from "../text/markdown.js";
import type { Audience } from "./audience.js";
import type { Playbooks } from "./library.js";
import { isManaged, ownershipOf } from "./managed.js";
import { TAG } from "./tags.js";
import { asProhibition, forbids } from "../text/negation.js";

/** Something that a playbook says, and where. */
export interface WrittenRule extends Audience {
  file: string;
  line: number;
  endLine: number;
  text: string;
  /** The amendment that added it, unless a person wrote it. */
  amendmentId?: string;
  /** A whole list item, which an amendment could reword and no other tool rewrites. */
  item: boolean;
}

/** Every list item, table row and paragraph of the playbooks, and each sentence of the longer ones. */
export function writtenRules(playbooks: Playbooks): WrittenRule[] {
  return [...playbooks.files].flatMap(([file, { text }]) => {
    let forbidden = false;
    const blocks = blocksOf(text, "playbook");
    const ownership = ownershipOf(blocks, text.split("\n"));
    return blocks.flatMap(({ type, line, endLine, text: source, quoted }) => {
      if (type === "heading" || type === "paragraph")
        forbidden = forbids(source) || (forbidden && type === "paragraph" && !/^\*\*|:$/.test(source));
      if (type !== "item" && type !== "paragraph" && type !== "row") return [];
      const written = cleanText(
        source
          .slice(0, 2000)
          .replace(TAG, "")
          .replace(/^\[[ xX]\] |\*\*/g, ""),
      );
      const whole =
        type === "item" && (forbidden || written.startsWith("❌"))
          ? asProhibition(written.replace(/^❌ ?/, ""))
          : written;
      const rule = { file, line, endLine, amendmentId: TAG.exec(source)?.[1], ...playbooks.audiences.get(file) };
      const sentences = sentencesOf(whole);
      const parts = sentences.length > 1 ? sentences.map((sentence) => ({ ...rule, text: sentence, item: false })) : [];
      const item = type === "item" && !quoted && whole === written && !isManaged(ownership, line);
      return [{ ...rule, text: whole, item }, ...parts].filter((each) => each.text.length >= 8);
    });
  });
}
