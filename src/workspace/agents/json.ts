import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode, stripComments } from "jsonc-parser";
import { InputError } from "../../domain/errors.js";
import { lineEndingOf } from "../../text/encoding.js";
import { lineFinder } from "../../text/validation.js";

export interface JsonAddition {
  /** The keys that lead to it. A value that is there is kept. */
  at: string[];
  value: unknown;
  /** If given, `value` is an item for the list there, unless this finds it among the items. */
  isInList?: (item: unknown) => boolean;
}

/**
 * JSON, which may have comments, with what it lacks. It only ever inserts: jsonc-parser's own edits reformat the lines
 * around them, and move a comment from one value to the next.
 */
export function withJson(
  path: string,
  before: string | undefined,
  additions: readonly JsonAddition[],
): { text: string; added: string } | undefined {
  const held = before ?? "";
  const eol = lineEndingOf(held);
  const isBlank = !stripComments(held).trim();
  let text = isBlank ? `${held}${/[^\n]$/.test(held) ? eol : ""}{}${eol}` : held;
  let added = "{}";
  for (const addition of additions) {
    const next = withAddition(path, text, addition);
    if (next !== text) added = withAddition(path, added, addition);
    text = next;
  }
  return added === "{}" ? undefined : { text, added };
}

const refusal = (path: string, cause: string) =>
  new InputError(`${path} ${cause}. Nothing was written. Correct the file or move it away, then run this again.`);

function treeOf(path: string, text: string): Node {
  const errors: ParseError[] = [];
  const tree = parseTree(text.replace(/^\uFEFF/, " "), errors, { allowTrailingComma: true });
  const [error] = errors;
  if (tree && !error) return tree;
  const where = error ? ` at line ${lineFinder(text)(error.offset)} (${printParseErrorCode(error.error)})` : "";
  throw refusal(path, `is not valid JSON${where}`);
}

function withAddition(path: string, text: string, { at, value, isInList }: JsonAddition): string {
  let node = treeOf(path, text);
  for (const [depth, key] of at.entries()) {
    if (node.type !== "object")
      throw refusal(path, depth ? `has no object under "${at.slice(0, depth).join(".")}"` : "holds no JSON object");
    // Of two equal keys, the last counts.
    const child = node.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
    if (!child) {
      const nested = at.slice(depth + 1).reduceRight((inner, each) => ({ [each]: inner }), isInList ? [value] : value);
      return inserted(text, node, `${JSON.stringify(key)}: `, nested);
    }
    node = child;
  }
  if (!isInList) return text;
  if (node.type !== "array") throw refusal(path, `has no list under "${at.join(".")}"`);
  return node.children?.some((item) => isInList(getNodeValue(item))) ? text : inserted(text, node, "", value);
}

const indentAt = (text: string, offset: number) =>
  /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1))?.[0] ?? "";

/** Puts a value last in an object or a list, after any comment there, laid out like its neighbours. */
function inserted(text: string, container: Node, label: string, value: unknown): string {
  const last = container.children?.at(-1);
  const close = container.offset + container.length - 1;
  const afterLast = last ? last.offset + last.length : container.offset + 1;
  const tail = text.slice(afterLast, close);
  const hasComma = stripComments(tail).includes(",");
  const head = text.slice(0, afterLast) + (last && !hasComma ? "," : "") + tail.trimEnd();
  const space = tail.slice(tail.trimEnd().length);
  const rest = text.slice(close);
  if (last && !space.includes("\n")) return `${head} ${label}${JSON.stringify(value)}${space}${rest}`;

  const eol = lineEndingOf(text);
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const outer = indentAt(text, container.offset);
  const indent = last ? indentAt(text, last.offset) : outer + unit;
  const lines = (label + JSON.stringify(value, null, unit)).split("\n").map((line) => eol + indent + line);
  return head + lines.join("") + (space.includes("\n") ? space : eol + outer) + rest;
}
