import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { InputError } from "../../../domain/errors.js";
import type { Entry } from "../../../evidence/entry.js";
import { lineFinder, nestsDeeperThan } from "../../../text/validation.js";
import { type ReadContext, type Reader, tooLong } from "../format.js";
import { countOf, refuseLargeDocument, refuseManyEntries } from "../size.js";
import { entryOf, RECORD_EXAMPLE } from "./record.js";

export const tooDeep = ({ limits }: ReadContext): string =>
  `nests deeper than ${limits.nesting} levels. Flatten it, or raise limits.nesting in the settings`;

function parseLoosely(text: string): { root?: Node; errors: ParseError[] } {
  const errors: ParseError[] = [];
  return { root: parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true }), errors };
}

/** A list of entries, an object that holds such lists, or a single entry. What parses of a damaged file is kept. */
export const readJson: Reader = (text, context) => {
  if (nestsDeeperThan(text, context.limits.nesting)) throw new InputError(`${context.path} ${tooDeep(context)}.`);
  refuseLargeDocument(text, context);
  const lineOf = lineFinder(text);
  const { root, errors } = parseLoosely(text);
  const [error] = errors;
  if (error) {
    const cause = `is not valid JSON (${printParseErrorCode(error.error)})`;
    context.warn(lineOf(error.offset), `${cause}; the entries that could be made out were read. Repair it`);
  }
  if (!root) return [];
  const read = (node: Node) => {
    const line = lineOf(node.offset);
    return context.remembered(text.slice(node.offset, node.offset + node.length), line, () =>
      entryOf(getNodeValue(node), line, context),
    );
  };
  if (root.type !== "object") return (root.type === "array" ? (root.children ?? []) : [root]).flatMap(read);
  const listed = listsIn(root).flatMap(read);
  return [
    ...(listed.some(({ statements }) => statements.length) ? listed : [...listed, ...read(root)]),
    ...clockOf(root),
  ];
};

function listsIn(node: Node): Node[] {
  const children = node.children ?? [];
  if (node.type !== "array") return children.flatMap(listsIn);
  return children.some((child) => child.type === "object") ? children : [];
}

/** `rotation.json` counts cycles that left no reflection too. */
function clockOf(root: Node): Entry[] {
  const cycle: unknown = root.children?.find(({ children }) => children?.[0]?.value === "cycle_count")?.children?.[1]
    ?.value;
  return typeof cycle === "number" && Number.isSafeInteger(cycle) ? [{ line: 1, statements: [], cycle }] : [];
}

/** One entry on each line. A file that holds one JSON list instead is read as that. */
export const readJsonLines: Reader = (text, context) =>
  (/^\[\s*\{/.test(text) && text.trimEnd().endsWith("]") ? readJson : readLines)(text, context);

/** Makes a reader of JSON lines from one that takes a record at a time. */
export const byRecord =
  (entriesOf: typeof entryOf): Reader =>
  (text, context) => {
    refuseManyEntries(countOf(/\n/g, text), context);
    return text.split("\n").flatMap((raw, at) => {
      const line = raw.replace(/^[\uFEFF\0]+/, "").trim();
      return !line || line.startsWith("//")
        ? []
        : context.remembered(line, at + 1, () => readLine(line, at + 1, context, entriesOf));
    });
  };

const readLines = byRecord(entryOf);

function readLine(text: string, line: number, context: ReadContext, entriesOf: typeof entryOf): Entry[] {
  if (nestsDeeperThan(text, context.limits.nesting)) {
    context.warn(line, `was skipped: it ${tooDeep(context)}`);
    return [];
  }
  if (text.length > Math.max(context.limits.documentBytes, context.limits.entryLength)) {
    context.warn(line, tooLong(context));
    return [];
  }
  const record = parseLine(text);
  if (record !== undefined) return entriesOf(record, line, context);
  context.warn(line, `is not valid JSON, and was skipped. Write one entry on each line, like ${RECORD_EXAMPLE}`);
  return [];
}

export function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    const { root, errors } = parseLoosely(line.replace(/,$/, ""));
    return root && !errors.length ? getNodeValue(root) : undefined;
  }
}
