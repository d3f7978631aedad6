import { groupBy, unique, uniqueBy } from "../../domain/collections.js";
import { essenceOf, isForeignScript, tokensOf } from "../../text/tokens.js";
import type { Paragraph } from "./markup.js";

/** Words about a review itself, and about how much a finding matters. */
const REVIEW_TALK = new Set(
  tokensOf(`review reviewer finding found issue reported automated automatically generated bot ai reply react dismiss
  feedback potential possible suggestion severity priority confidence`),
);
const GRADES = new Set(
  tokensOf("high medium low minor major critical important trivial nit nitpick warning note bug error"),
);

const talksOfReview = ({ text }: Paragraph) => tokensOf(text).some((token) => REVIEW_TALK.has(token));

/** "_Potential issue_ | _Major_", "**High Severity**", "**[eslint]**": labels, not what is asked. */
function isTagLine({ text }: Paragraph): boolean {
  const tags = text.split(/[|·•]/).map((tag) => tag.trim());
  const isSetOff = tags.length > 1 || /^[_*[].*[_*\]]$/.test(text);
  if (isSetOff) return tags.every((tag) => tag.split(" ").length <= 4 && !/[.?!`]$/.test(tag));
  const words = tokensOf(text);
  return words.length > 0 && words.every((word) => REVIEW_TALK.has(word) || GRADES.has(word));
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

/** Takes out of each comment what its author puts into many, so that no bot needs to be known by name. */
export function withoutBoilerplate<T extends { author: string; paragraphs: Paragraph[] }>(comments: readonly T[]): T[] {
  const untagged = comments.map((comment) => ({
    ...comment,
    paragraphs: comment.paragraphs
      .filter((each) => !isTagLine(each))
      .map((each) => ({ ...each, text: each.text.replace(LEADING_TAG, "").replace(LEADING_TAG, "") })),
  }));
  const templates = new Map(
    [...groupBy(untagged, ({ author }) => author)].map(([author, own]) => [author, templatesIn(own)]),
  );
  return untagged.map((comment) => {
    const [first, ...rest] = comment.paragraphs.filter((each) => !templates.get(comment.author)?.has(templateOf(each)));
    if (!first) return { ...comment, paragraphs: [] };
    // What follows in another script is a translation.
    const says = ({ text }: Paragraph) =>
      tokensOf(text).length >= 2 && isForeignScript(text) === isForeignScript(first.text);
    return { ...comment, paragraphs: [first, ...rest.filter(says)] };
  });
}

interface Use {
  paragraph: Paragraph;
  /** All the paragraphs of its comment. */
  among: Paragraph[];
}

/**
 * A request that is pasted often is the very signal, so to be repeated is not enough. A template also talks of the
 * review, or follows all sorts of remarks, or heads nearly all that its author writes.
 */
function isTemplate(uses: readonly Use[], comments: number): boolean {
  if (uses.length < LEAST_REPEATS || uses.length < LEAST_SHARE * comments) return false;
  if (uses.some(({ paragraph }) => talksOfReview(paragraph))) return true;
  const companions = unique(
    uses.flatMap(({ paragraph, among }) =>
      among
        .filter((each) => each !== paragraph)
        .slice(0, 1)
        .map(templateOf),
    ),
  );
  const heads = uses.every(({ paragraph, among }) => among[0] === paragraph);
  return heads
    ? companions.length >= 2 * LEAST_REPEATS && uses.length >= 0.9 * comments
    : companions.length >= LEAST_REPEATS;
}

function templatesIn(comments: readonly { paragraphs: Paragraph[] }[]): Set<string> {
  const uses = comments.flatMap(({ paragraphs: among }) =>
    uniqueBy(among, templateOf).map((paragraph) => ({ paragraph, among })),
  );
  const byTemplate = groupBy(uses, ({ paragraph }) => templateOf(paragraph));
  return new Set([...byTemplate].flatMap(([template, own]) => (isTemplate(own, comments.length) ? template : [])));
}
