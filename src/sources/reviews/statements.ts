import type { Statement } from "../../domain/reflection.js";
import { cleanText } from "../../text/clean.js";
import { truncate } from "../../text/format.js";
import { endsInColon, leadsOf } from "../../text/leads.js";
import { tokensOf } from "../../text/tokens.js";
import type { Paragraph } from "./markup.js";

const LONGEST = 1200;
const MOST_STATEMENTS = 40;
const LEFT_OUT: Paragraph = { type: "code", text: "", depth: 0, isTitle: false };

type Said = Pick<Statement, "text" | "leads" | "label">;

const kept = (text: string) => truncate(cleanText(text), LONGEST);

export const statementOf = ({ text, leads, label }: Said, advice?: boolean, passage = 0): Statement => ({
  kind: "improve",
  text: kept(text),
  leads: leads?.length ? leads.map(kept) : undefined,
  label: label && kept(label),
  line: 0,
  passage,
  advice,
});

/** Each paragraph and list item whole, with the heading, lead-in and parent items that govern it. */
function passagesIn(paragraphs: readonly Paragraph[]): Said[] {
  // A colon before a code block or a table leads into that, and not into the paragraph after it.
  const leads = leadsOf(
    paragraphs.flatMap((each) => (each.next === "code" || each.next === "row" ? [each, LEFT_OUT] : [each])),
  );
  const leading = new Set([...leads.values()].flat());
  const passages: Said[] = [];
  let heading: Paragraph[] = [];
  for (const [at, paragraph] of paragraphs.entries()) {
    if (paragraph.isTitle && at < paragraphs.length - 1) heading = [paragraph];
    else if (!leading.has(paragraph) && passages.length < MOST_STATEMENTS) {
      const above = [...new Set([...heading, ...(leads.get(paragraph) ?? [])])].map(({ text }) => text);
      passages.push({ text: paragraph.text, leads: above, label: paragraph.formula });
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
  if (isSummary) return passagesIn(paragraphs).map((said, at) => statementOf(said, true, at));
  const [first, ...rest] = paragraphs;
  if (first && standsAsTitle(first))
    return [statementOf(first, true), ...passagesIn(rest).map((said) => statementOf(said))];
  return passagesIn(paragraphs).map((said) => statementOf(said, said.label === undefined || undefined));
}
