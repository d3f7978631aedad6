import { oneLine } from "../../text/clean.js";
import { mapProse } from "../../text/code-spans.js";
import { blocksOf } from "../../text/markdown.js";

export interface Paragraph {
  text: string;
  /** A heading, or a paragraph that is bold throughout. */
  isTitle: boolean;
}

export interface VisibleText {
  paragraphs: Paragraph[];
  /** The content of its first suggestion block. */
  suggestion?: string;
}

const HIDING = /<!--|-->|<details\b[^<>]{0,100}>|<\/details>/gi;

/** Without comments and collapsed blocks, which nest. One that is never closed hides the rest, as it does on GitHub. */
function withoutHidden(body: string): string {
  const visible: string[] = [];
  let [from, depth, inComment] = [0, 0, false];
  for (const { 0: mark, index } of body.matchAll(HIDING)) {
    if (body[index - 1] === "`") continue;
    if (!depth && !inComment) visible.push(body.slice(from, index));
    from = index + mark.length;
    if (inComment || mark === "<!--") inComment = mark !== "-->";
    else if (mark !== "-->") depth = Math.max(0, depth + (mark.startsWith("</") ? -1 : 1));
  }
  return [...visible, depth || inComment ? "" : body.slice(from)].join("\n");
}

/** The tags that GitHub renders. Any other is a type or a component that someone forgot to put in backticks. */
const TAG = /<\/?(?:sub|sup|b|i|em|strong|p|div|span|br|img|picture|source|kbd|code|h\d|ul|li)\b[^<>]{0,2000}>/gi;
const BUTTON = /<a\b[^<>]{0,4000}>[^]{0,2000}?<\/a>/gi;
const IMAGE = /!\[[^\]]{0,200}\]\([^()]{0,2000}\)/g;
const ADDRESS = /\(https?:\/\/[^()\s]{1,4000}\)|<?https?:\/\/\S{1,4000}/g;
const MENTION = /(?<![\w/])@[a-z\d][\w-]{0,38}(?![\w/-]|\.\w|\()[,:]?/gi;
const EMOJI = /\p{Extended_Pictographic}|\p{Emoji_Modifier}|(?<![\w:]):[a-z_+\d-]{2,30}:(?![\w:])/gu;

function plain(markdown: string): string {
  // A link's text may hold code, so its brackets go before the text is cut into spans.
  const unlinked = markdown.replace(IMAGE, "").replace(/\[([^[\]]{0,300})\](?=\(https?:)/g, "$1");
  const bare = mapProse(unlinked, (prose) =>
    [BUTTON, TAG, ADDRESS, MENTION, EMOJI].reduce((text, pattern) => text.replace(pattern, ""), prose),
  );
  return oneLine(bare);
}

const SUGGESTION = /^ {0,3}(`{3,})suggestion[^\n]*\n([^]*?)^ {0,3}\1/m;
const BOLD = /^\*\*((?:(?!\*\*).)+)\*\*$/;

/** What a reader sees of a comment at first: its own prose, without quotations, code, tables, links and mentions. */
export function visibleText(body: string): VisibleText {
  const text = body.replaceAll("\r\n", "\n");
  const paragraphs = blocksOf(withoutHidden(text), "log")
    .filter(({ type, quoted }) => !quoted && ["heading", "paragraph", "item"].includes(type))
    .flatMap(({ type, text: markdown }) => {
      // A title is often set off by no more than a line break.
      const [first = "", ...rest] = markdown.split("\n");
      const parts = BOLD.test(plain(first)) ? [first, rest.join("\n")] : [markdown];
      return parts.map(plain).map((part) => ({
        text: mapProse(part, (prose) => prose.replaceAll("**", "")).trim(),
        isTitle: type === "heading" || BOLD.test(part),
      }));
    });
  return {
    paragraphs: paragraphs.filter((each) => /[\p{L}]/u.test(each.text)),
    suggestion: SUGGESTION.exec(text)?.[2],
  };
}
