import { type Document, isMap, isNode, isSeq, type Node, parseAllDocuments } from "yaml";
import { InputError } from "../../../domain/errors.js";
import type { Entry } from "../../../evidence/entry.js";
import { lineFinder, nestsDeeperThan } from "../../../text/validation.js";
import type { ReadContext, Reader } from "../format.js";
import { countOf, refuseLargeDocument } from "../size.js";
import { tooDeep } from "./json.js";
import { entryOf } from "./record.js";

const ALIAS = /(?:[:-] |[[,] ?)\*[\w-]+(?= *(?:[,\]}]|$))/gm;

const tooManyAliases = ({ path, limits }: ReadContext) =>
  new InputError(
    `${path} expands more than ${limits.yamlAliases} aliases. Write the values out, or raise limits.yamlAliases in the settings.`,
  );

/** The same shapes as JSON, in one or several documents. */
export const readYaml: Reader = (text, context) => {
  const { limits, path } = context;
  if (nestsDeeperThan(text, limits.nesting) || indentsDeeperThan(text, limits.nesting))
    throw new InputError(`${path} ${tooDeep(context)}.`);
  refuseLargeDocument(text, context);
  if (countOf(ALIAS, text) > limits.yamlAliases) throw tooManyAliases(context);

  const lineOf = lineFinder(text);
  const documents: Document.Parsed[] = parseAllDocuments(text, { uniqueKeys: false, merge: true, logLevel: "silent" });
  return documents.flatMap((document) => readDocument(document, lineOf, context));
};

function readDocument(document: Document.Parsed, lineOf: (offset: number) => number, context: ReadContext): Entry[] {
  const [error] = document.errors;
  if (error)
    context.warn(
      lineOf(error.pos[0]),
      `is not valid YAML (${error.code}); the entries that could be made out were read. Repair it`,
    );
  const read = (node: Node, within = context) => {
    const line = lineOf(node.range?.[0] ?? 0);
    try {
      return entryOf(node.toJS(document, { maxAliasCount: context.limits.yamlAliases }), line, within);
    } catch (failure) {
      if (!(failure instanceof ReferenceError)) throw failure;
      if (failure.message.includes("Excessive")) throw tooManyAliases(context);
      within.warn(line, "uses an alias that is not defined, and was skipped. Quote text that starts with *");
      return [];
    }
  };
  const root = document.contents;
  if (isSeq(root)) return root.items.flatMap((node) => read(node));
  if (!isMap(root)) return [];
  const saysSomething = ({ statements }: Entry) => statements.length > 0;
  const listed = listsIn(root);
  // Tried in silence: a key such as `lessons` that holds the entries is no fault.
  const holdsEntries = listed.length > 0 && !read(root, { ...context, warn: () => undefined }).some(saysSomething);
  return holdsEntries ? listed.flatMap((node) => read(node)) : read(root).filter(saysSomething);
}

function listsIn(node: unknown): Node[] {
  if (isSeq(node)) return node.items.some(isMap) ? node.items.filter(isNode) : [];
  return isMap(node) ? node.items.flatMap(({ value }) => listsIn(value)) : [];
}

function indentsDeeperThan(text: string, limit: number): boolean {
  const indents: number[] = [];
  for (const [line] of text.matchAll(/[^\n]+/g)) {
    const indent = line.search(/\S/);
    if (indent < 0) continue;
    while ((indents.at(-1) ?? -1) >= indent) indents.pop();
    const markers = /^(?:[-?] +)*/.exec(line.slice(indent, indent + 8 * limit))?.[0].replaceAll(" ", "").length ?? 0;
    if (indents.push(indent) + markers > limit) return true;
  }
  return false;
}
