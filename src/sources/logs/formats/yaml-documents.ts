import {
  Composer,
  type CST,
  type Document,
  isAlias,
  isNode,
  isSeq,
  Lexer,
  type Node,
  Parser,
  Scalar,
  visit,
} from "yaml";
import type { YAMLError } from "yaml";
import { BYTES } from "../footprint.js";

const OPTIONS = { uniqueKeys: false, merge: true, logLevel: "silent" } as const;

/** How many items of a list are folded at a time. */
const BATCH = 200;
/** The parser still adds to the last two items, since a comment may belong to either. */
const OPEN_ITEMS = 2;

interface Folded {
  items: Node[];
  errors: YAMLError[];
}

/** The batches that were taken from the start of each long list, by the list's offset. */
type FoldedLists = Map<number, Folded[]>;

/**
 * Parses YAML one document at a time. The parser's tree takes up to a hundred times the size of its text, so the items
 * of a long list are folded as soon as they are whole: each becomes one scalar node that holds its plain value.
 */
export function* documentsIn(text: string, requireMemory: (bytes: number) => void): Generator<Document.Parsed> {
  const folded: FoldedLists = new Map();
  for (const document of new Composer(OPTIONS).compose(tokensIn(text, folded, requireMemory)))
    yield withFolded(document, folded);
}

/** What the parser gives, without the items that were moved to `folded`. */
function* tokensIn(text: string, folded: FoldedLists, requireMemory: (bytes: number) => void): Generator<CST.Token> {
  const parser = new Parser();
  let directives: CST.Token[] = [];
  let list: CST.BlockSequence | undefined;
  // The bytes that the open document holds, and how many of them folding the open list would leave.
  const held = { now: 0, afterList: 0 };
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      if (token.type === "directive") directives.push(token);
      if (token.type === "document") {
        directives = [];
        held.now = 0;
      }
      yield token;
    }
    held.now += BYTES.yamlToken;
    requireMemory(held.now);

    const outermost = parser.stack.find((token) => token.type === "block-seq");
    if (outermost !== list) held.afterList = held.now;
    list = outermost;
    const [document] = parser.stack;
    if (!list || document?.type !== "document" || list.items.length < BATCH + OPEN_ITEMS) continue;
    const batch = fold([...directives, { ...document, value: { ...list, items: list.items.splice(0, BATCH) } }]);
    folded.set(list.offset, [...(folded.get(list.offset) ?? []), batch]);
    held.afterList += BATCH * BYTES.entry;
    held.now = held.afterList;
  }
  yield* parser.end();
}

function fold(tokens: CST.Token[]): Folded {
  const [document] = new Composer(OPTIONS).compose(tokens);
  if (!document || !isSeq<Node>(document.contents)) return { items: [], errors: document?.errors ?? [] };
  const items = document.contents.items.map((node) =>
    isTiedToOthers(node) ? node : Object.assign(new Scalar(node.toJS(document)), { range: node.range }),
  );
  return { items, errors: document.errors };
}

/** An alias can be resolved only in the whole document, where its anchor must be too. */
function isTiedToOthers(root: Node): boolean {
  let isTied = false;
  visit(root, (_, node) => {
    isTied ||= isAlias(node) || (isNode(node) && node.anchor !== undefined);
  });
  return isTied;
}

function withFolded(document: Document.Parsed, folded: FoldedLists): Document.Parsed {
  if (!folded.size) return document;
  visit(document, {
    Seq(_, list) {
      const offset = list.range?.[0] ?? -1;
      const batches = folded.get(offset) ?? [];
      folded.delete(offset);
      list.items = [...batches.flatMap(({ items }) => items), ...list.items];
      document.errors = [...batches.flatMap(({ errors }) => errors), ...document.errors];
      return visit.SKIP;
    },
  });
  return document;
}
