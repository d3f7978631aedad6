import { RunError } from "../domain/errors.js";
import { type Block, blocksOf } from "../text/markdown.js";
import { isHeading, isTitled, lastTextLine, placesForSection, type Section, sectionsTitled } from "./places.js";
import { headingLines, nextBullet, usualBullet } from "./style.js";
import { BULLET, findRule, TAG, tagOf } from "./tags.js";

export interface NewRule {
  id: string;
  text: string;
  section: string;
}

interface Insertion {
  /** The line to insert after; 0 for the top. */
  after: number;
  lines: string[];
}

const BOM = "\uFEFF";
const splitBom = (text: string): [string, string] => (text.startsWith(BOM) ? [BOM, text.slice(1)] : ["", text]);

/** Lines with their endings, so that joining them gives the text back. */
const linesOf = (text: string): string[] => (text ? text.split(/(?<=\n)/) : []);
const endingOf = (line: string | undefined): string => /\r?\n$/.exec(line ?? "")?.[0] ?? "";

/**
 * Adds a rule under its heading, creating that if need be, in the file's own style. `removeRule` undoes it exactly.
 * With `readLimit`, the rule goes within that many bytes of the top if it can.
 */
export function addRule(source: string, rule: NewRule, readLimit = Infinity): string {
  if (findRule(source, rule.id)) return source;
  const [bom, text] = splitBom(source);
  const lines = linesOf(text);
  // The parser takes a lone CR for a line ending; git and our line numbers do not.
  const blocks = blocksOf(text.replace(/\r(?!\n)/g, " "), "playbook");
  const bullet = usualBullet(blocks, lines);
  const created = [...headingLines(rule.section, blocks), "", `${bullet}${rule.text} ${tagOf(rule.id, false)}`];
  const insertions = [
    ...sectionsTitled(rule.section, blocks, lines).map((section) => intoSection(section, rule, bullet, lines)),
    ...placesForSection(text, blocks, lines).map((after) => ({ after, lines: after ? ["", ...created] : created })),
  ];
  const ends = [0];
  for (const line of lines) ends.push((ends.at(-1) ?? 0) + Buffer.byteLength(line));
  const isRead = ({ after, lines: added }: Insertion) =>
    (ends[after] ?? 0) + Buffer.byteLength(added.join("\r\n")) + 5 <= readLimit;
  const attempts = [...insertions.filter(isRead), ...insertions.filter((each) => !isRead(each))];
  for (const insertion of [...attempts.slice(0, 20), ...attempts.slice(20).slice(-1)]) {
    const edited = insert(lines, insertion);
    if (standsAlone(edited, rule.id, blocks) && removeRule(edited, rule.id, rule.section) === text) return bom + edited;
  }
  throw new RunError(
    `Found no safe place for the rule. Add a heading "${rule.section}" to the playbook, with a blank line after it.`,
  );
}

function intoSection(
  { heading, body, end }: Section,
  rule: NewRule,
  usual: string,
  lines: readonly string[],
): Insertion {
  const own = body.filter(({ type, depth, quoted }) => type === "item" && depth === 1 && !quoted);
  const keepHeading =
    body.every((block) => TAG.test(block.text)) && (!body.length || body.some((block) => TAG.exec(block.text)?.[2]));
  const line = (bullet: string) => `${bullet}${rule.text} ${tagOf(rule.id, keepHeading)}`;
  const last = own.at(-1);
  const bullet = last && nextBullet(lines[last.line - 1] ?? "");
  if (!last || !bullet) return { after: Math.max(end, heading.endLine), lines: ["", line(usual)] };
  const following = body.find((block) => block.line > last.line && !block.depth);
  const loose = own.length > 1 && !lines[last.line - 2]?.trim();
  return {
    after: following ? lastTextLine(lines, following.line - 1) : end,
    lines: [...(loose ? [""] : []), line(bullet)],
  };
}

/** The new lines go before the ending of line `after`, so a file without a final newline stays so. */
function insert(lines: readonly string[], { after, lines: added }: Insertion): string {
  const anchor = lines[after - 1];
  const eol = endingOf(anchor) || endingOf(lines[0]) || "\n";
  if (anchor === undefined) return added.join(eol) + eol + (lines.length ? eol : "") + lines.join("");
  const ending = endingOf(anchor);
  return lines
    .with(after - 1, anchor.slice(0, anchor.length - ending.length) + eol + added.join(eol) + ending)
    .join("");
}

/** The rule is a list item of its own, and swallowed no neighbour. */
function standsAlone(edited: string, id: string, before: readonly Block[]): boolean {
  const blocks = blocksOf(edited.replace(/\r(?!\n)/g, " "), "playbook");
  const item = blocks.find((block) => TAG.exec(block.text)?.[1] === id);
  const nested = (list: readonly Block[]) => list.filter(({ depth, type }) => depth && type !== "heading").length;
  return (
    item?.type === "item" && item.line === item.endLine && item.depth === 1 && nested(blocks) === nested(before) + 1
  );
}

/** Removes the rule tagged `id`, and the heading `section` if that held nothing else. */
export function removeRule(source: string, id: string, section: string): string {
  const [bom, text] = splitBom(source);
  const rule = findRule(text, id);
  if (!rule) return source;
  const lines = linesOf(text);
  const isBlank = (line: number) => lines[line - 1]?.trim() === "";
  const blocks = blocksOf(text.replace(/\r(?!\n)/g, " "), "playbook");
  const above = blocks.findLast((block) => block.line < rule.line);
  const below = blocks.find((block) => block.line > rule.endLine);
  const alone =
    above &&
    isTitled(above, section) &&
    (!below || isHeading(below) || below.type === "rule" || (above.line === 1 && !TAG.test(below.text)));

  let first = alone && !rule.keepHeading ? above.line : rule.line;
  let last = rule.endLine;
  if (first === 1) {
    if (isBlank(last + 1)) last++;
    return bom + lines.slice(last).join("");
  }
  if (isBlank(first - 1) && first > 2 && !BULLET.test(lines[last] ?? "")) first--;
  const anchor = lines[first - 2] ?? "";
  const joined = anchor.slice(0, anchor.length - endingOf(anchor).length) + endingOf(lines[last - 1]);
  return bom + lines.toSpliced(first - 2, last - first + 2, joined).join("");
}

/** Gives the rule that stands on lines `line` to `endLine` a new text and id, and keeps its bullet. */
export function replaceRule(
  source: string,
  old: { line: number; endLine: number; keepHeading?: boolean },
  rule: NewRule,
): string {
  const [bom, text] = splitBom(source);
  const lines = linesOf(text);
  const bullet = BULLET.exec(lines[old.line - 1] ?? "")?.[0] ?? "";
  const line = `${bullet}${rule.text} ${tagOf(rule.id, old.keepHeading ?? false)}${endingOf(lines[old.endLine - 1])}`;
  return bom + lines.toSpliced(old.line - 1, old.endLine - old.line + 1, line).join("");
}
