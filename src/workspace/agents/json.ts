import { applyEdits, modify, parse, type ParseError, printParseErrorCode, stripComments } from "jsonc-parser";
import { isRecord } from "../../domain/collections.js";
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

/** JSON, which may have comments, with what it lacks. */
export function withJson(
  path: string,
  before: string | undefined,
  additions: readonly JsonAddition[],
): { text: string; added: string } | undefined {
  const bom = before?.startsWith("\uFEFF") ? "\uFEFF" : "";
  const held = before?.slice(bom.length) ?? "";
  const eol = lineEndingOf(held);
  let text = stripComments(held).trim() ? held : `${held}${/[^\n]$/.test(held) ? eol : ""}{}${eol}`;
  let added = "{}";
  for (const addition of additions) {
    if (holds(path, text, addition)) continue;
    text = withAddition(text, addition);
    added = withAddition(added, addition);
    // Of two equal keys, `modify` takes the first, and an agent the last.
    if (!holds(path, text, addition)) throw refusal(path, `has a key of "${addition.at.join(".")}" twice`);
  }
  return added === "{}" ? undefined : { text: bom + text, added };
}

const refusal = (path: string, cause: string) =>
  new InputError(`${path} ${cause}. Nothing was written. Correct the file or move it away, then run this again.`);

function holds(path: string, text: string, { at, isInList }: JsonAddition): boolean {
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
    if (found === undefined) return false;
  }
  if (!isInList) return true;
  if (!Array.isArray(found)) throw refusal(path, `has no list under "${at.join(".")}"`);
  return found.some(isInList);
}

/** A key goes first in its object: put last, it would take over the comment of the key before it. */
function withAddition(text: string, { at, value, isInList }: JsonAddition): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: !indent.includes("\t"), tabSize: indent.length };
  const edits = modify(text, isInList ? [...at, -1] : at, value, { formattingOptions, getInsertionIndex: () => 0 });
  return applyEdits(text, edits);
}
