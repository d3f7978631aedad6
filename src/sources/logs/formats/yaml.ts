import { isMap, isNode, isSeq, LineCounter, type Node, parseAllDocuments } from "yaml";
import { InputError } from "../../../domain/errors.js";
import { nestsDeeperThan } from "../../../text/validation.js";
import type { Reader } from "../format.js";
import { tooDeep } from "./json.js";
import { entryOf } from "./record.js";

/** The same shapes as JSON, in one or several documents. */
export const readYaml: Reader = (text, context) => {
  const { limits, path } = context;
  if (nestsDeeperThan(text, limits.nesting) || indentsDeeperThan(text, limits.nesting))
    throw new InputError(`${path} ${tooDeep(context)}.`);
  const lineCounter = new LineCounter();
  const tooManyAliases = () =>
    new InputError(
      `${path} expands more than ${limits.yamlAliases} aliases. Write the values out, or raise limits.yamlAliases in the settings.`,
    );
  if ((text.match(/(?:[:-] |[[,] ?)\*[\w-]+(?= *(?:[,\]}]|$))/gm)?.length ?? 0) > limits.yamlAliases)
    throw tooManyAliases();

  return parseAllDocuments(text, {
    lineCounter,
    uniqueKeys: false,
    prettyErrors: false,
    merge: true,
    logLevel: "silent",
  }).flatMap((document) => {
    const [error] = document.errors;
    if (error)
      context.warn(
        lineCounter.linePos(error.pos[0]).line,
        `is not valid YAML (${error.code}); the entries that could be made out were read. Repair it`,
      );
    const read = (node: Node) => {
      const { line } = lineCounter.linePos(node.range?.[0] ?? 0);
      try {
        return entryOf(node.toJS(document, { maxAliasCount: limits.yamlAliases }), line, context);
      } catch (failure) {
        if (!(failure instanceof ReferenceError)) throw failure;
        if (failure.message.includes("Excessive")) throw tooManyAliases();
        context.warn(line, "uses an alias that is not defined, and was skipped. Quote text that starts with *");
        return [];
      }
    };
    const root = document.contents;
    if (isSeq(root)) return root.items.flatMap(read);
    if (!isMap(root)) return [];
    const own = read(root);
    return own.some(({ statements }) => statements.length) ? own : listsIn(root).flatMap(read);
  });
};

function listsIn(node: unknown): Node[] {
  if (isSeq(node)) return node.items.some(isMap) ? node.items.filter(isNode) : [];
  return isMap(node) ? node.items.flatMap(({ value }) => listsIn(value)) : [];
}

function indentsDeeperThan(text: string, limit: number): boolean {
  const indents: number[] = [];
  return text.split("\n").some((line) => {
    const indent = line.search(/\S/);
    if (indent < 0) return false;
    while ((indents.at(-1) ?? -1) >= indent) indents.pop();
    const markers = /^(?:[-?] +)*/.exec(line.slice(indent, indent + 8 * limit))?.[0].replaceAll(" ", "").length ?? 0;
    return indents.push(indent) + markers > limit;
  });
}
