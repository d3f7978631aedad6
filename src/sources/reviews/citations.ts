import { codeIn, maskCode, sentencesOf } from "../../text/code-spans.js";

/** The files in which rules are written, and the names that people have for them. */
const RULE_FILE =
  /\b(?:AGENTS|CLAUDE|GEMINI|CONTRIBUTING|CONVENTIONS|STYLE(?:_?GUIDE)?|copilot-instructions)\.md\b|\.instructions\.md\b|\.cursorrules\b|\.(?:cursor|claude)\/rules\b/i;
const RULE_BOOK =
  /\b(?:guidelines?|style ?guide|contributing guide|coding standards?|(?:path|custom) instructions|(?:repo(?:sitory)?|project|team|house)(?:['’]s)? (?:rules?|polic(?:y|ies)))\b/i;
/** The book is appealed to, not talked about. */
const APPEAL =
  /\b(?:per|according to|violat\w+|against|requir\w+|mandat\w+|says?|states?|forbids?|prohibits?|see|follow\w*|as (?:\w+ )?in|contrary|break\w*|conflicts?)\b/i;
/** A review bot's own notes from earlier reviews. Agents cannot read those, so they are no rule yet. */
const BOTS_MEMORY = /^based on (?:\w+ )?learnings?\b[,:]?/i;

/** "The WCAG guidelines" and "Google's style guide" are not this repository's. */
const OF_OTHERS = / [A-Z][\w'’.]+(?: \d+)?(?: \w+)? (?:[Gg]uidelines?|[Ss]tyle ?[Gg]uide|coding standards?)/g;
const ASKS_FOR_AN_EDIT = /\b(?:update|edit|document|mention|add\b.{1,80} to)\b.{0,30}\.md\b/i;

function isCitation(sentence: string): boolean {
  const prose = maskCode(sentence).replace(OF_OTHERS, "");
  const namesRules = (RULE_FILE.test(sentence) && !ASKS_FOR_AN_EDIT.test(sentence)) || RULE_BOOK.test(prose);
  return namesRules && APPEAL.test(prose);
}

/** The first run of words that a text puts in quotes, else in backticks, else after a colon. */
function quotationIn(text: string): string {
  const isSentence = (words = "") => words.split(" ").length >= 4;
  const masked = maskCode(text);
  // Quotes inside a call, as in t.Run("name"), belong to the quotation.
  const quoted = /(?<!\()["“]((?:\("[^"]*"\)|[^"“”])+)["”]/dg;
  const inQuotes = [...masked.matchAll(quoted)].map(({ indices }) => text.slice(...(indices?.[1] ?? [0, 0])));
  const afterColon = masked.includes(": ") ? [text.slice(masked.indexOf(": ") + 2)] : [];
  return [...inQuotes, ...codeIn(text), ...afterColon].find(isSentence) ?? "";
}

export interface Citing {
  /** The paragraph, with what it quotes in the place of the sentence that introduces that. */
  text: string;
  /** Undefined if it appeals to no written rule; "" if it does not quote the rule. */
  cites?: string;
}

export function citationIn(paragraph: string): Citing {
  if (BOTS_MEMORY.test(paragraph) && !isCitation(paragraph.slice(0, 60)))
    return { text: quotationIn(paragraph) || paragraph.replace(BOTS_MEMORY, "").trim() };
  const sentence = sentencesOf(paragraph).find(isCitation);
  if (sentence === undefined) return { text: paragraph };
  const start = paragraph.indexOf(sentence);
  const cites = quotationIn(paragraph.slice(start));
  const onlyIntroduces = cites !== "" && /^(?:as per|per|according to|based on)\b/i.test(sentence);
  return { text: onlyIntroduces ? paragraph.slice(0, start) + cites : paragraph, cites };
}
