import type { Statement } from "../../domain/reflection.js";
import { cleanText } from "../../text/clean.js";
import { truncate } from "../../text/format.js";
import { endsInColon, leadsOf, withLeads } from "../../text/leads.js";
import { tokensOf } from "../../text/tokens.js";
import type { Paragraph } from "./markup.js";

const LONGEST = 1200;
const MOST_STATEMENTS = 40;
const LEFT_OUT: Paragraph = { type: "code", text: "", depth: 0, isTitle: false };

export const statementOf = (text: string, advice?: boolean, passage = 0): Statement => ({
  kind: "improve",
  text: truncate(cleanText(text), LONGEST),
  line: 0,
  passage,
  advice,
});

/** Each paragraph and list item whole, after the heading, lead-in and parent items that govern it. */
function passagesIn(paragraphs: readonly Paragraph[]): string[] {
  // A colon before a code block or a table leads into that, and not into the paragraph after it.
  const leads = leadsOf(
    paragraphs.flatMap((each) => (each.next === "code" || each.next === "row" ? [each, LEFT_OUT] : [each])),
  );
  const leading = new Set([...leads.values()].flat());
  const passages: string[] = [];
  let heading: Paragraph[] = [];
  for (const [at, paragraph] of paragraphs.entries()) {
    if (paragraph.isTitle && at < paragraphs.length - 1) heading = [paragraph];
    else if (!leading.has(paragraph) && passages.length < MOST_STATEMENTS) {
      const above = [...new Set([...heading, ...(leads.get(paragraph) ?? [])])].map(({ text }) => text);
      passages.push(withLeads(above, paragraph.text));
    }
  }
  return passages;
}

/** "Never do:" and "Suggestion" only lead into what follows. */
const standsAsTitle = ({ isTitle, next, text }: Paragraph) =>
  isTitle && next !== "item" && !endsInColon(text) && tokensOf(text).length > 1;

/**
 * A thread is about one thing: a title says what is asked, and the rest why. The text of a whole review is about
 * many, so each of its paragraphs is a passage of its own.
 */
export function statementsIn(paragraphs: readonly Paragraph[], isSummary: boolean): Statement[] {
  if (isSummary) return passagesIn(paragraphs).map((text, at) => statementOf(text, true, at));
  const [first, ...rest] = paragraphs;
  if (first && standsAsTitle(first))
    return [statementOf(first.text, true), ...passagesIn(rest).map((text) => statementOf(text))];
  return passagesIn(paragraphs).map((text) => statementOf(text, true));
}
