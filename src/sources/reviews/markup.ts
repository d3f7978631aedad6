import { oneLine } from "../../text/clean.js";
import { mapProse } from "../../text/code-spans.js";
import { type Block, blocksOf } from "../../text/markdown.js";

export interface Paragraph extends Pick<Block, "type" | "text"> {
  /** How many lists it lies in. */
  depth: number;
  /** A heading, or a paragraph that is bold throughout. */
  isTitle: boolean;
  /** What follows it at once in the comment, even if that is left out. */
  next?: Block["type"];
  /** The set words with which a bot brought it in as a citation. They are no longer in `text`. */
  formula?: string;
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
const ADDRESS = /<?(https?:\/\/[^\s<>]{0,4000}[^\s<>.,;:!?)])>?/g;
const AT_NAME = /(?<![\w/])@[a-z\d][\w-]{0,38}(?![\w/-]|\.\w|\()/gi;

/** Addresses and `@names` are kept as code, so that a quote of them stays whole and inert. */
function plainProse(prose: string, closed: ReadonlySet<string | undefined>): string {
  return prose.replace(TAG, (tag, name: string) => (closed.has(name) ? "" : tag)).replace(ADDRESS, "`$1`");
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
  return oneLine(mapProse(bare, (prose) => prose.replace(AT_NAME, "`$&`")));
}

const SUGGESTION = /^ {0,3}(`{3,})suggestion[^\n]*\n([^]*?)^ {0,3}\1/m;
/** Beside a slash, the stars are a glob's. */
const BOLD = /^\*\*(?!\/)((?:(?!\*\*).)+)(?<!\/)\*\*$/;

/** Only a login that is known is taken for someone who is spoken to: `@Override` can open a sentence too. */
const withoutAddressee = (text: string, logins: readonly string[]) =>
  text.replace(/^\s*@([\w-]+)[,:]?\s+/, (mention, login: string) =>
    logins.includes(login.toLowerCase()) ? "" : mention,
  );

const hasWords = (text: string) => /\p{L}/u.test(text.replace(ADDRESS, ""));

function paragraphsIn({ type, depth, text: markdown }: Block, next: Block | undefined): Paragraph[] {
  // A title is often set off by no more than a line break.
  const [first = "", ...rest] = markdown.split(/\n|<br ?\/?>/i);
  const mayBeTitle = type === "heading" || depth === 0;
  const parts = mayBeTitle && BOLD.test(plain(first)) ? [first, rest.join("\n")] : [[first, ...rest].join("\n")];
  const texts = parts.map(plain).filter(hasWords);
  return texts.map((text, at) => {
    const bold = mayBeTitle ? BOLD.exec(text)?.[1]?.trim() : undefined;
    return {
      type,
      depth: type === "heading" ? 0 : depth,
      text: bold ?? text,
      isTitle: type === "heading" || bold !== undefined,
      next: at === texts.length - 1 ? next?.type : "paragraph",
    };
  });
}

/** What a reader sees of a comment at first: its own prose, without quotations, code blocks, tables and images. */
export function visibleText(body: string, participants: readonly string[]): VisibleText {
  const text = body.replaceAll("\r\n", "\n");
  const blocks = blocksOf(withoutAddressee(withoutHidden(text), participants), "log");
  return {
    paragraphs: blocks.flatMap((block, at) =>
      !block.quoted && ["heading", "paragraph", "item"].includes(block.type) ? paragraphsIn(block, blocks[at + 1]) : [],
    ),
    suggestion: SUGGESTION.exec(text)?.[2],
  };
}
