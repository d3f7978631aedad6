import { groupBy, unique } from "../../domain/collections.js";
import type { RemarkFacts } from "../../domain/pull-request.js";
import { instructsAtRoot, packageOf } from "../../playbooks/names.js";
import { maskCode } from "../../text/code-spans.js";
import { tokensOf } from "../../text/tokens.js";
import type { Paragraph } from "./markup.js";
import type { ReviewThread } from "./thread.js";

const isPlaybook = (path: string) => instructsAtRoot(path) || packageOf(path) !== undefined;

const namesPlaybook = (text: string) => (text.match(/[\w./-]{0,200}\w/g) ?? []).some(isPlaybook);

/** "Update AGENTS.md" has the file for its subject. An appeal stands apart: in brackets, before a comma, or later on. */
function appealsToPlaybook(text: string, opensRemark: boolean): boolean {
  if (!opensRemark) return namesPlaybook(text);
  const [opening = "", ...rest] = text.split(/[,;:.?!] | \(| [—–-] /);
  const isPreface = rest.length > 0 && opening.split(" ").length <= 2;
  return rest.some(namesPlaybook) || (isPreface && namesPlaybook(opening));
}

/** Quotes inside a call, as in t.Run("name"), belong to the quotation. */
const QUOTED = /(?<!\()["“„«「]((?:\("[^"]*"\)|[^"“”„«»「」])+)["”“»」]/dg;
/** Anything shorter is a name or a value. */
const SHORTEST_RULE = 16;

function quotationIn(text: string): string | undefined {
  return [...maskCode(text).matchAll(QUOTED)]
    .map(({ indices }) => text.slice(...(indices?.[1] ?? [0, 0])).trim())
    .find((words) => words.length >= SHORTEST_RULE);
}

const isMostlyQuoted = (text: string) => 2 * (quotationIn(text)?.length ?? 0) > text.length;

/** A few plain words, and perhaps the files that a rule is for, before the rule: "By the house rules, `*.go`: ". */
const OPENING = /^(\p{L}+(?: \p{L}+){1,5})(?:[,:]? `[^`\s]+`[,:]|[,:]) (?=\S)/u;
const LEAST_RULES = 3;

interface Comment {
  author: string;
  isBot: boolean;
  paragraphs: Paragraph[];
}

/** The openings with which a bot follows its findings with several quotations that differ. */
function formulasIn(comments: readonly Comment[]): string[] {
  const quoting = comments
    .flatMap(({ isBot, paragraphs }) => (isBot ? paragraphs.slice(1) : []))
    .filter(({ text }) => isMostlyQuoted(text));
  return [...groupBy(quoting, ({ text }) => OPENING.exec(text)?.[1])].flatMap(([opening, own]) =>
    opening && unique(own.map(({ text }) => quotationIn(text))).length >= LEAST_RULES ? opening : [],
  );
}

function withFormulaApart(paragraph: Paragraph, formulas: readonly string[]): Paragraph {
  const [formula = "", opening = ""] = OPENING.exec(paragraph.text) ?? [];
  return formulas.includes(opening)
    ? { ...paragraph, formula: formula.slice(0, -2), text: paragraph.text.slice(formula.length) }
    : paragraph;
}

/** A formula ends in what the bot calls its rules. One word alone could be about anything. */
function namesRulesOf(formula: string, text: string): boolean {
  const name = tokensOf(formula).slice(-2);
  return name.length === 2 && ` ${tokensOf(text).join(" ")} `.includes(` ${name.join(" ")} `);
}

/**
 * Learns from each bot's own comments how it cites, and sets those words apart from the rule that they bring in. Left
 * in, they would make all remarks that cite alike, whatever they ask for.
 */
export function withFormulas<T extends Comment>(comments: readonly T[]): (T & { namesRules: boolean })[] {
  const byAuthor = new Map([...groupBy(comments, ({ author }) => author)].map(([by, own]) => [by, formulasIn(own)]));
  return comments.map((comment) => {
    const formulas = byAuthor.get(comment.author) ?? [];
    return {
      ...comment,
      paragraphs: comment.paragraphs.map((each, at) => (at > 0 ? withFormulaApart(each, formulas) : each)),
      namesRules: formulas.some((formula) => comment.paragraphs.some(({ text }) => namesRulesOf(formula, text))),
    };
  });
}

/**
 * A remark cites a rule if it quotes beside a playbook's name, or if GitHub says that a playbook prompted it. A bot
 * also cites by following its finding with a paragraph that is mostly a quotation, or by naming its rules.
 */
export function citationIn(
  paragraphs: readonly Paragraph[],
  { first, promptedBy = [] }: ReviewThread,
  namesRules: boolean,
): Pick<RemarkFacts, "cites" | "quotes" | "appeals"> {
  const quotationOf = ({ text }: Paragraph) => quotationIn(text);
  const citing = paragraphs.filter(
    ({ text, formula }, at) =>
      formula !== undefined || namesPlaybook(text) || (first.author?.isBot && at > 0 && isMostlyQuoted(text)),
  );
  const cited = citing.map(quotationOf).find(Boolean) ?? paragraphs.find(({ formula }) => formula)?.text;
  return {
    cites: cited ?? (namesRules || promptedBy.some(isPlaybook) ? "" : undefined),
    quotes: paragraphs.map(quotationOf).find(Boolean),
    appeals: paragraphs.some(({ text }, at) => appealsToPlaybook(text, at === 0)) || undefined,
  };
}
