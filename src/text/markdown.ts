import MarkdownIt from "markdown-it";

export interface Block {
  type: "heading" | "paragraph" | "item" | "row" | "code" | "html" | "rule";
  /** First and last line, counted from 1. An item ends where its own first paragraph does. */
  line: number;
  endLine: number;
  /** The source of its inline content, markup included. */
  text: string;
  /** A heading's level; for other blocks, how many lists they lie in. */
  depth: number;
  /** The characters that open it: `##`, `=`, `-`, `.`. */
  markup: string;
  quoted: boolean;
  /** A row's cells, and those of its table's header. */
  cells?: string[];
  header?: string[];
}

function parser(strict: boolean) {
  const markdown = new MarkdownIt({ html: true });
  markdown.core.ruler.enableOnly(["normalize", "block"]);
  // In logs, `---` under a line separates entries and indentation is careless; neither is meant as markup.
  return strict ? markdown : markdown.disable(["lheading", "code", "reference", "html_block"]);
}
const parsers = { playbook: parser(true), log: parser(false) };

const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\r?\n(?:[\w-]+ ?[:=][^]*?\n)??\1[ \t]*(?=\r?\n|$)/;

/** How many lines the front matter takes. It is never parsed: much of it is not valid YAML. */
export function frontMatterLines(text: string): number {
  return FRONT_MATTER.exec(text.replace(/^\uFEFF/, ""))?.[0].split("\n").length ?? 0;
}

/** The leaf blocks of a document, in order. Inline markup is left as written. */
export function blocksOf(text: string, dialect: keyof typeof parsers): Block[] {
  const skipped = frontMatterLines(text);
  const body = skipped
    ? "\n".repeat(skipped) + text.split("\n").slice(skipped).join("\n")
    : text.replace(/^\uFEFF/, "");
  const tokens = parsers[dialect].parse(body, {});
  const blocks: Block[] = [];
  let depth = 0;
  let quotes = 0;
  let header: string[] | undefined;
  for (const [at, token] of tokens.entries()) {
    const [from = 0, to = 0] = token.map ?? [];
    const add = (type: Block["type"], content: string, more?: Partial<Block>) =>
      blocks.push({
        type,
        line: from + 1,
        endLine: to,
        text: content,
        depth,
        markup: token.markup,
        quoted: quotes > 0,
        ...more,
      });
    const inline = tokens[at + 1]?.content ?? "";
    const previous = tokens[at - 1];
    switch (token.type) {
      case "list_item_open":
      case "list_item_close":
        depth += token.nesting;
        break;
      case "blockquote_open":
      case "blockquote_close":
        quotes += token.nesting;
        break;
      case "heading_open":
        if (depth || quotes) add("paragraph", inline);
        else add("heading", inline, { depth: Number(token.tag.slice(1)) });
        break;
      case "paragraph_open":
        if (previous?.type === "list_item_open") add("item", inline, { markup: previous.markup });
        else add("paragraph", inline);
        break;
      case "table_open":
        header = undefined;
        break;
      case "tr_open": {
        const cells: string[] = [];
        for (let cell = at + 2; tokens[cell]?.type === "inline"; cell += 3) cells.push(tokens[cell]?.content ?? "");
        if (header) add("row", cells.join(" | "), { cells, header });
        else header = cells;
        break;
      }
      case "fence":
      case "code_block":
        add("code", token.content);
        break;
      case "html_block":
        add("html", token.content);
        break;
      case "hr":
        add("rule", "");
        break;
    }
  }
  return blocks;
}
