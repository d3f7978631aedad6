import { posix } from "node:path";
import { cleanText } from "../text/clean.js";
import { maskCode, splitProse } from "../text/code-spans.js";
import { withLeads } from "../text/leads.js";
import { withoutPrivate } from "../text/private.js";
import { essenceOf } from "../text/tokens.js";
import type { Audience } from "./audience.js";
import { playbookBlocks } from "./blocks.js";
import type { Playbooks } from "./library.js";
import { isManaged, ownershipOf } from "./managed.js";
import { passagesIn } from "./passages.js";
import { TAG, taggedRules } from "./tags.js";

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
  /** It stands in a document that a playbook only sends agents to. */
  isReferred?: boolean;
}

const LONGEST = 4000;
const SHORTEST = 8;

/** A comment, such as our tag, and words that are struck through. */
const NOT_IN_FORCE = /<!--[^]*?-->|~~(?=\S)[^]+?~~/g;

const asRead = (source: string) => cleanText(splitProse(source.slice(0, LONGEST), NOT_IN_FORCE).join(" "));

/** The lines of the playbooks' code blocks, each as a rule that says nothing but its code. */
export function listedCode(playbooks: Playbooks): WrittenRule[] {
  return [...playbooks.files].flatMap(([file, decoded]) => {
    if (playbooks.editOnly?.has(file)) return [];
    const text = withoutPrivate(decoded.text);
    const lines = text.split("\n");
    const blocks = playbookBlocks(text).filter(({ type }) => type === "code");
    return blocks.flatMap((block) =>
      lines.slice(block.line - 1, block.endLine).map((source, at) => {
        const [line, code] = [block.line + at, `\`${cleanText(source.slice(0, LONGEST).replaceAll("`", ""))}\``];
        const audience = playbooks.audiences.get(file);
        return { file, line, endLine: line, text: code, leads: [], passage: code, item: false, ...audience };
      }),
    );
  });
}

/** Every list item, table row and paragraph of the playbooks. */
export function writtenRules(playbooks: Playbooks): WrittenRule[] {
  return [...playbooks.files].flatMap(([file, decoded]) => {
    if (playbooks.editOnly?.has(file)) return [];
    const text = withoutPrivate(decoded.text);
    const inForce = new Set(taggedRules(text).map(({ id }) => id));
    // "# Agents" at the top of AGENTS.md says nothing of what stands under it.
    const namesFile = (lead: string) =>
      [posix.basename(file), posix.parse(file).name].map(essenceOf).includes(essenceOf(lead));
    const blocks = playbookBlocks(text);
    const ownership = ownershipOf(blocks, text.split("\n"));
    const rules = passagesIn(blocks).map(({ block, own, whole, ...passage }): WrittenRule => {
      const { type, line, endLine, quoted } = block;
      const leads = passage.leads.map(asRead).filter((lead, at) => lead && !(at === 0 && namesFile(lead)));
      return {
        file,
        line,
        endLine,
        text: asRead(own),
        leads,
        passage: withLeads(leads, asRead(whole)),
        amendmentId: TAG.exec(maskCode(own))?.[1],
        item: type === "item" && !quoted && !isManaged(ownership, line),
        ...playbooks.audiences.get(file),
      };
    });
    return rules.filter(
      ({ text, amendmentId }) => text.length >= SHORTEST && (!amendmentId || inForce.has(amendmentId)),
    );
  });
}
