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

const IMAGE = /!\[[^\]]{0,200}\]\([^()]{0,2000}\)|<(?:img|source) [^<>]{0,2000}>/gi;
/** Buttons and small print, with what they say. */
const ASIDE = /<(a|sub|sup)\b[^<>]{0,4000}>[^<]{0,500}<\/\1>/gi;
/** A tag that is closed is markup. One that is not is an element or a type that someone is speaking of. */
const TAG = /<\/?([a-z][a-z\d]{0,9})\b[^<>]{0,500}>/gi;
const LINK = /\[([^[\]]{0,300})\]\(https?:[^()\s]{1,4000}\)/g;
const ADDRESS = /<?https?:\/\/\S{1,4000}/g;
const NAME = String.raw`@[a-z\d][\w-]{0,38}(?![\w/-]|\.\w|\()`;
/** Someone who is spoken to. Elsewhere in a sentence, `@name` is as often an annotation. */
const ADDRESSEE = new RegExp(String.raw`(?<=^|[.!?,]\s|\b(?:thanks|you|hi|hey|cc)\s)(?:${NAME}[,:]?\s?)+`, "gi");
const AT_NAME = new RegExp(String.raw`(?<![\w/])${NAME}`, "gi");
const EMOJI = /\p{Extended_Pictographic}|\p{Emoji_Modifier}|(?<![\w:]):[a-z_+\d-]{2,30}:(?![\w:])/gu;

/** What a sentence cannot do without is kept as code, so that a quote of it stays whole and inert. */
function plainProse(prose: string, closed: ReadonlySet<string | undefined>): string {
  const isMidSentence = (end: number, text: string) => /^ [a-z]/.test(text.slice(end, end + 2));
  return prose
    .replace(TAG, (tag, name: string) => (closed.has(name) ? "" : tag))
    .replace(ADDRESS, (url, at: number, text: string) => (isMidSentence(at + url.length, text) ? `\`${url}\`` : ""))
    .replace(EMOJI, "");
}

function plain(markdown: string): string {
  // A link's text may hold code, so links go before the text is cut into spans.
  const unlinked = markdown
    .replace(IMAGE, "")
    .replace(/<\/?picture>/gi, "")
    .replace(LINK, "$1")
    .replace(ASIDE, "")
    .replace(ASIDE, "")
    .trim();
  const closed = new Set([...unlinked.matchAll(/<\/(\w{1,10})>/g)].map(([, name]) => name));
  const bare = mapProse(unlinked, (prose) => plainProse(prose, closed));
  return oneLine(mapProse(bare, (prose) => prose.replace(ADDRESSEE, "").replace(AT_NAME, "`$&`")));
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
      const [first = "", ...rest] = markdown.split(/\n|<br ?\/?>/i);
      const parts = BOLD.test(plain(first)) ? [first, rest.join("\n")] : [[first, ...rest].join("\n")];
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
