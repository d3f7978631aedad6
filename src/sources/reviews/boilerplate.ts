import { groupBy, unique, uniqueBy } from "../../domain/collections.js";
import { essenceOf } from "../../text/tokens.js";
import type { Paragraph } from "./markup.js";

interface Comment {
  author: string;
  isBot: boolean;
  paragraphs: Paragraph[];
}

const LEAST_REPEATS = 3;
/** The share of a reviewer's comments that a footer stands under, and that a header stands over. */
const LEAST_SHARE = { footer: 0.25, header: 0.9 };

/** Takes out of each comment what its author puts into many, so that no bot needs to be known by name. */
export function withoutBoilerplate<T extends Comment>(comments: readonly T[]): T[] {
  const unlabelled = comments.map((comment) => without(comment, (each) => isLabel(each, comment)));
  const templates = new Map(
    [...groupBy(unlabelled, ({ author }) => author)].map(([author, own]) => [author, templatesIn(own)]),
  );
  return unlabelled.map((comment) =>
    without(comment, (each) => templates.get(comment.author)?.has(templateOf(each)) === true),
  );
}

/** What is all of a comment is its remark. */
function without<T extends Comment>(comment: T, isBoilerplate: (paragraph: Paragraph) => boolean): T {
  const paragraphs = comment.paragraphs.filter((each) => !isBoilerplate(each));
  return paragraphs.length ? { ...comment, paragraphs } : comment;
}

const isShort = (text: string) => text.split(" ").length <= 4 && !/[.?!:：。`]$/.test(text);

/** How a bot grades a finding: "_Potential issue_ | _Major_", "[eslint]", or "**High Severity**" beside a title. */
function isLabel(paragraph: Paragraph, { isBot, paragraphs }: Comment): boolean {
  const { text, type, isTitle, next } = paragraph;
  const tags = text.split(/[|·•]/).map((tag) => tag.trim());
  if (type !== "paragraph" || next === "item" || !tags.every(isShort)) return false;
  if (tags.every((tag) => /^_.+_$|^\[.+\]$/.test(tag))) return isBot || tags.length > 1;
  const isBesideTitle = paragraphs.some((other) => other.type === "heading" || (other.isTitle && !isShort(other.text)));
  return isBot && isTitle && isBesideTitle;
}

/** Numbers vary in a template: lines, commits, scores. */
const templateOf = ({ text }: Paragraph) => essenceOf(text.replace(/\b(?=[a-f]*\d)[\da-f]+\b/g, ""));

interface Use {
  paragraph: Paragraph;
  comment: Comment;
}

/**
 * A request that is pasted often is the very signal, so to be repeated is not enough. A footer follows remarks that
 * differ, and is never a comment by itself. Only a bot has a header: a person who always opens alike is asking again.
 */
function isTemplate(uses: readonly Use[], comments: number): boolean {
  if (uses.some(({ comment }) => comment.paragraphs.length === 1)) return false;
  const remarksBeside = (some: readonly Use[]) =>
    unique(
      some.flatMap(({ paragraph, comment }) =>
        comment.paragraphs
          .filter((each) => each !== paragraph)
          .slice(0, 1)
          .map(templateOf),
      ),
    ).length;
  const below = uses.filter(({ paragraph, comment }) => comment.paragraphs[0] !== paragraph);
  // A bot's line in which only numbers change, such as a commit's id, is a form that it fills in, however seldom.
  const isForm =
    unique(below.flatMap(({ paragraph, comment }) => (comment.isBot ? essenceOf(paragraph.text) : []))).length >=
    LEAST_REPEATS;
  const isFooter = remarksBeside(below) >= LEAST_REPEATS && (isForm || below.length >= LEAST_SHARE.footer * comments);
  const isHeader =
    uses.every(({ comment }) => comment.isBot) &&
    remarksBeside(uses) >= 2 * LEAST_REPEATS &&
    uses.length >= LEAST_SHARE.header * comments;
  return isFooter || isHeader;
}

/** A list and its lead-in are never taken apart: the items may mean the opposite without it. */
function templatesIn(comments: readonly Comment[]): Set<string> {
  const uses = comments.flatMap((comment) =>
    uniqueBy(comment.paragraphs, templateOf).map((paragraph) => ({ paragraph, comment })),
  );
  const isOfList = ({ paragraph }: Use) => paragraph.next === "item" || paragraph.depth > 0;
  return new Set(
    [...groupBy(uses, ({ paragraph }) => templateOf(paragraph))].flatMap(([template, own]) =>
      !own.some(isOfList) && isTemplate(own, comments.length) ? template : [],
    ),
  );
}
