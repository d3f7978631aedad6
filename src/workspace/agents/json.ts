import {
  applyEdits,
  findNodeAtLocation,
  type JSONPath,
  modify,
  parse,
  type ParseError,
  parseTree,
  printParseErrorCode,
  stripComments,
} from "jsonc-parser";
import { isRecord } from "../../domain/collections.js";
import { InputError } from "../../domain/errors.js";
import { lineEndingOf } from "../../text/encoding.js";
import { lineFinder } from "../../text/validation.js";
import { type Edit, isSame } from "./edit.js";

export interface JsonEntry {
  /** The keys that lead to it. */
  at: string[];
  value: unknown;
  /** The values that it replaces. Any other that is there is kept. */
  former?: readonly unknown[];
  /** If given, `value` is an item of the list there, and this finds it in any of its forms. */
  isInList?: (item: unknown) => boolean;
}

/** JSON, which may have comments, with the entries that it lacks, and with former ones brought up to date. */
export function withJson(path: string, before: string | undefined, entries: readonly JsonEntry[]): Edit {
  const bom = before?.startsWith("\uFEFF") ? "\uFEFF" : "";
  const held = before?.slice(bom.length) ?? "";
  const eol = lineEndingOf(held);
  let text = stripComments(held).trim() ? held : `${held}${/[^\n]$/.test(held) ? eol : ""}{}${eol}`;
  let [added, replaces] = ["{}", false];
  const edited: string[] = [];
  for (const entry of entries) {
    const { at, value, former = [], isInList } = entry;
    const isThere = () => formsIn(path, text, entry).some((form) => isSame(form.value, value));
    if (isThere()) continue;
    const forms = formsIn(path, text, entry);
    const old = forms.find((form) => former.some((each) => isSame(form.value, each)) && !hasComment(text, form.at));
    if (forms.length && !old) {
      edited.push(at.join("."));
      continue;
    }
    const end = isInList ? [...at, -1] : at;
    text = withValue(text, old?.at ?? end, value);
    added = withValue(added, end, value);
    replaces ||= old !== undefined;
    // Of two equal keys, `modify` takes the first, and an agent the last.
    if (!isThere()) throw refusal(path, `has a key of "${at.join(".")}" twice`);
  }
  return { change: added === "{}" ? undefined : { text: bom + text, added, replaces }, edited };
}

const refusal = (path: string, cause: string) =>
  new InputError(`${path} ${cause}. Nothing was written. Correct the file or move it away, then run this again.`);

/** What the text holds in the place of an entry. */
function formsIn(path: string, text: string, { at, isInList }: JsonEntry): { at: JSONPath; value: unknown }[] {
  const errors: ParseError[] = [];
  let found: unknown = parse(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error)
    throw refusal(
      path,
      `is not valid JSON at line ${lineFinder(text)(error.offset)} (${printParseErrorCode(error.error)})`,
    );
  for (const [depth, key] of at.entries()) {
    if (!isRecord(found))
      throw refusal(path, depth ? `has no object under "${at.slice(0, depth).join(".")}"` : "holds no JSON object");
    found = found[key];
    if (found === undefined) return [];
  }
  if (!isInList) return [{ at, value: found }];
  if (!Array.isArray(found)) throw refusal(path, `has no list under "${at.join(".")}"`);
  return found.flatMap((value: unknown, index) => (isInList(value) ? { at: [...at, index], value } : []));
}

function hasComment(text: string, at: JSONPath): boolean {
  const root = parseTree(text);
  const node = root && findNodeAtLocation(root, at);
  const source = node ? text.slice(node.offset, node.offset + node.length) : "";
  return stripComments(source) !== source;
}

/** A key goes first in its object: put last, it would take over the comment of the key before it. */
function withValue(text: string, at: JSONPath, value: unknown): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: !indent.includes("\t"), tabSize: indent.length };
  const edits = modify(text, at, value, { formattingOptions, getInsertionIndex: () => 0 });
  return applyEdits(text, edits);
}
