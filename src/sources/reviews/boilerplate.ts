import { groupBy, unique } from "../../domain/collections.js";
import { essenceOf, isForeignScript, tokensOf } from "../../text/tokens.js";
import type { Paragraph } from "./markup.js";

/** A line of tags such as "_Potential issue_ | _Major_", or a title of a word or two such as "High Severity". */
function isTagLine({ text, isTitle }: Paragraph): boolean {
  const tags = text.split(/[|·•]/).map((tag) => tag.trim());
  const isShort = (tag: string) => tag.split(" ").length <= (/^[_*].*[_*]$/.test(tag) ? 4 : 2) && !/[.?!`]$/.test(tag);
  return tags.every(isShort) && (isTitle || tags.length > 1 || /^[_*].*[_*]$/.test(text));
}

/** "nit:", "[P2]", "suggestion (non-blocking):": how much it matters, not what is asked. */
const KINDS =
  "nit(?:pick)?|minor|major|critical|important|optional|suggestion|issue|question|bug|logic|style|syntax|blocking|todo|chore|p\\d";
const LEADING_TAG = new RegExp(
  `^(?:\\[[\\w -]{1,20}\\](?!\\()|(?:${KINDS})(?: ?\\([^()]{1,30}\\))?(?::| [-–—])) ?`,
  "i",
);

const LEAST_REPEATS = 3;
const LEAST_SHARE = 0.25;

/** Numbers vary in a template: lines, commits, scores. */
const templateOf = ({ text }: Paragraph) => essenceOf(text.replace(/\b(?=[a-f]*\d)[\da-f]+\b/g, ""));

/**
 * Takes out of each comment what its author puts into many, so no bot needs to be known by name. The first paragraph
 * that says something stays if its author's comments have nothing else in common: to repeat it is the very signal.
 */
export function withoutBoilerplate<T extends { author: string; paragraphs: Paragraph[] }>(comments: readonly T[]): T[] {
  const untagged = comments.map((comment) => ({
    ...comment,
    paragraphs: comment.paragraphs
      .filter((each, _, all) => all.length === 1 || !isTagLine(each))
      .map((each) => ({ ...each, text: each.text.replace(LEADING_TAG, "").replace(LEADING_TAG, "") })),
  }));
  const templates = new Map(
    [...groupBy(untagged, ({ author }) => author)].map(([author, own]) => [author, templatesIn(own)]),
  );
  return untagged.map((comment) => {
    const [first, ...rest] = comment.paragraphs;
    if (!first) return comment;
    const isOwn = (each: Paragraph) => !templates.get(comment.author)?.has(templateOf(each));
    // What follows in another script is a translation.
    const says = (each: Paragraph) =>
      tokensOf(each.text).length >= 2 && isForeignScript(each.text) === isForeignScript(first.text);
    return { ...comment, paragraphs: [first, ...rest.filter((each) => isOwn(each) && says(each))] };
  });
}

/** The later paragraphs that come back under different first ones. */
function templatesIn(comments: readonly { paragraphs: Paragraph[] }[]): Set<string> {
  const uses = comments.flatMap(({ paragraphs: [first, ...rest] }) =>
    unique(rest.map(templateOf)).map((template) => ({ template, opening: first && templateOf(first) })),
  );
  const isTemplate = (own: typeof uses) =>
    unique(own.map(({ opening }) => opening)).length >= LEAST_REPEATS && own.length >= LEAST_SHARE * comments.length;
  return new Set([...groupBy(uses, ({ template }) => template)].flatMap(([key, own]) => (isTemplate(own) ? key : [])));
}
