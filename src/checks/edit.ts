import { isMap, isNode, isScalar, isSeq, parseDocument, stringify } from "yaml";
import { type Check, CHECKS_FILE } from "../domain/check.js";
import { InputError, RunError } from "../domain/errors.js";
import type { LineChange } from "../domain/proposal.js";
import { lineEndingOf } from "../text/encoding.js";
import { essenceOf } from "../text/tokens.js";
import { parseChecks } from "./file.js";

const SCHEMA = "https://raw.githubusercontent.com/org/playbook-refine/v1/schema/checks.json";
const OPENING = [`# yaml-language-server: $schema=${SCHEMA}`, "checks:"];
const INDENT = "  ";

const scalar = (text: string) => stringify(text, { lineWidth: 0, singleQuote: true, blockQuote: false }).trimEnd();
const listOf = (globs?: string[]) => globs && `[${globs.map((each) => JSON.stringify(each)).join(", ")}]`;

/** A check as it stands in a file of its own. */
export function linesOfCheck({ id, rule, in: about, except, forbid, unless, also, ran }: Check): LineChange {
  const fields = {
    ...{ id: scalar(id), rule: scalar(rule), in: listOf(about), except: listOf(except) },
    ...{
      forbid: forbid && scalar(forbid),
      unless: unless && scalar(unless),
      also: listOf(also),
      ran: ran && scalar(ran),
    },
  };
  const append = Object.entries(fields)
    .filter(([, value]) => value)
    .map(([key, value = ""], at) => `${INDENT}${at ? " " : "-"} ${key}: ${value}`);
  return { append, opening: OPENING };
}

/** The sound checks of a file. Undefined if it cannot be read, so that nothing is known of any. */
export function checksIn(text: string): Check[] | undefined {
  try {
    return parseChecks(text).checks.map(({ check }) => check);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

const demandOf = ({ forbid, also, ran }: Check) => JSON.stringify([forbid, also?.toSorted(), ran]);

/** They ask for the same, or both are patterns for one rule. */
export const isSuchAs = (a: Check, b: Check): boolean =>
  demandOf(a) === demandOf(b) ||
  (a.forbid !== undefined && b.forbid !== undefined && essenceOf(a.rule) === essenceOf(b.rule));

/** What has become of a check among some: people may change its pattern or its id. */
export const heirOf = (check: Check, checks: readonly Check[]): Check | undefined =>
  checks.find(({ id }) => id === check.id) ?? checks.find((each) => each.rule === check.rule && isSuchAs(each, check));

function outline(text: string) {
  const { contents } = parseDocument(text, { keepSourceTokens: true });
  const pair = isMap(contents) ? contents.items.find(({ key }) => isScalar(key) && key.value === "checks") : undefined;
  const list = isSeq(pair?.value) ? pair.value : undefined;
  const entries = (list?.items ?? []).filter(isNode).map((node, at) => {
    const tokens = list?.srcToken?.type === "block-seq" ? list.srcToken.items[at]?.start : undefined;
    const dash = tokens?.find(({ type }) => type === "seq-item-ind")?.offset ?? 0;
    const last = isMap(node) && !node.flow ? node.items.at(-1)?.value : node;
    const end = endOfLine(text, text.slice(0, (isNode(last) ? last : node).range[1]).trimEnd().length);
    const start = text.lastIndexOf("\n", dash) + 1;
    const id: unknown = isMap(node) ? node.get("id") : undefined;
    return { id, start, end, indent: text.slice(start, dash) };
  });
  return { pair, list, entries };
}

const endOfLine = (text: string, at: number) => text.indexOf("\n", at) + 1 || text.length;

/** Whether the file lists a check with this id, sound or not. */
export const listsCheck = (text: string, id: string): boolean => outline(text).entries.some((each) => each.id === id);

/** Only the check's own lines change, so people's comments and layout stay. The result is read back before it counts. */
function edited(text: string, id: string, isWanted: boolean, edit: (whole: string, eol: string) => string): string {
  const before = checksIn(text);
  if (!before) throw new RunError(`${CHECKS_FILE} cannot be read. "playbook-refine check" says what to mend.`);
  if (listsCheck(text, id) === isWanted) return text;
  const eol = lineEndingOf(text);
  const isOpenEnded = text !== "" && !text.endsWith("\n");
  const result = edit(isOpenEnded ? text + eol : text, eol);
  const after = checksIn(result);
  const others = (checks: Check[]) => JSON.stringify(checks.filter((each) => each.id !== id));
  if (after?.some((each) => each.id === id) === isWanted && others(after) === others(before))
    return isOpenEnded ? result.replace(/\r?\n$/, "") : result;
  throw new RunError(
    `${CHECKS_FILE} is laid out in a way that we cannot edit. List each check after "- ", on lines of its own, or ${isWanted ? "add" : "remove"} ${id} by hand.`,
  );
}

/** The file with `lines`, which hold the check `id`, at the end of its list. */
export const withCheck = (text: string, id: string, lines: readonly string[]): string =>
  edited(text, id, true, (whole, eol) => {
    const { pair, list, entries } = outline(whole);
    const last = entries.at(-1);
    const own = lines.map((line) => (last?.indent ?? INDENT) + line.slice(INDENT.length) + eol).join("");
    if (last) return whole.slice(0, last.end) + own + whole.slice(last.end);
    if (!pair) return whole + OPENING.slice(whole ? 1 : 0).join(eol) + eol + own;
    // The list is empty, and may be written as `[]` or `null`.
    const [from = 0, to = from] = (list ?? pair.value)?.range ?? [];
    const end = endOfLine(whole, Math.max(to, pair.key.range[1]));
    const head = from < to ? whole.slice(0, from).trimEnd() + whole.slice(to, end) : whole.slice(0, end);
    return head + own + whole.slice(end);
  });

export const withoutCheck = (text: string, id: string): string =>
  edited(text, id, false, (whole) => {
    const { start = 0, end = 0 } = outline(whole).entries.find((each) => each.id === id) ?? {};
    return whole.slice(0, start) + whole.slice(end);
  });
