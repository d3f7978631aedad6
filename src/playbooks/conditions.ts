// A new rule must mean the same wherever it is put. Under "Don't:" or "Windows only" it would not.
import { withoutBold } from "../text/code-spans.js";
import { endsInColon, leadsOf } from "../text/leads.js";
import type { Block } from "../text/markdown.js";
import { forbids } from "../text/negation.js";
import { tokensOf } from "../text/tokens.js";
import { headingsOver } from "./passages.js";
import { isTitled, lastTextLine, type PlaybookSection } from "./places.js";
import { topicOf } from "./topics.js";

interface Placed {
  text: string;
  section: string;
}

const isTopic = ({ text }: Block, rule: Placed) =>
  topicOf(withoutBold(text).replace(/:$/, ""), rule.text, rule.section) !== undefined;

/** Whatever stands above a list may say something of each item, and is passed on with it. */
const limitsList = (block: Block, rule: Placed) => block.type === "paragraph" && !isTopic(block, rule);

function limitsSection(heading: Block, rule: Placed): boolean {
  if (isTitled(heading, rule.section) || isTopic(heading, rule)) return false;
  if (forbids(heading.text) || endsInColon(heading.text)) return true;
  const subjects = tokensOf(heading.text);
  return heading.depth > 1 && !tokensOf(rule.text).some((word) => subjects.includes(word));
}

/** Whether a heading or a label above an item would add to what its rule says. */
export const isLimited = (item: Block, blocks: readonly Block[], rule: Placed): boolean =>
  (headingsOver(blocks).get(item) ?? []).some((heading) => limitsSection(heading, rule)) ||
  (leadsOf(blocks).get(item) ?? []).some((lead) => limitsList(lead, rule));

/** The part of a section above its first lead-in or fold. */
export function aboveLabels(section: PlaybookSection, lines: readonly string[], rule: Placed): PlaybookSection {
  const { heading, body } = section;
  const first = body.find((block) => !block.depth && (limitsList(block, rule) || /^<details/i.test(block.text)));
  return first
    ? { heading, body: body.slice(0, body.indexOf(first)), end: lastTextLine(lines, first.line - 1) }
    : section;
}
