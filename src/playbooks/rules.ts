import { cleanText } from "../text/clean.js";
import { splitProse } from "../text/code-spans.js";
import { withLeads } from "../text/leads.js";
import type { Audience } from "./audience.js";
import { playbookBlocks } from "./blocks.js";
import type { Playbooks } from "./library.js";
import { isManaged, ownershipOf } from "./managed.js";
import { passagesIn } from "./passages.js";
import { TAG } from "./tags.js";

/** Something that a playbook says, and where. */
export interface WrittenRule extends Audience {
  file: string;
  line: number;
  endLine: number;
  /** Its own words. They may mean the opposite without `leads`. */
  text: string;
  /** The headings, lead-ins and parent items that govern it, the outermost first. */
  leads: string[];
  /** What is passed on: its leads, its own words and its sub-items. */
  passage: string;
  /** The amendment that added it, unless a person wrote it. */
  amendmentId?: string;
  /** A whole list item, which an amendment could reword and no other tool rewrites. */
  item: boolean;
}

const LONGEST = 4000;
const SHORTEST = 8;

/** A comment, such as our tag, and words that are struck through. */
const NOT_IN_FORCE = /<!--[^]*?-->|~~(?=\S)[^]+?~~/g;

const asRead = (source: string) => cleanText(splitProse(source.slice(0, LONGEST), NOT_IN_FORCE).join(" "));

/** Every list item, table row and paragraph of the playbooks. */
export function writtenRules(playbooks: Playbooks): WrittenRule[] {
  return [...playbooks.files].flatMap(([file, { text }]) => {
    const blocks = playbookBlocks(text);
    const ownership = ownershipOf(blocks, text.split("\n"));
    const rules = passagesIn(blocks).map(({ block, own, whole, ...passage }): WrittenRule => {
      const { type, line, endLine, quoted } = block;
      const leads = passage.leads.map(asRead);
      return {
        file,
        line,
        endLine,
        text: asRead(own),
        leads,
        passage: withLeads(leads, asRead(whole)),
        amendmentId: TAG.exec(own)?.[1],
        item: type === "item" && !quoted && !isManaged(ownership, line),
        ...playbooks.audiences.get(file),
      };
    });
    return rules.filter((rule) => rule.text.length >= SHORTEST);
  });
}
