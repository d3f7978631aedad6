import type { Block } from "../text/markdown.js";
import { privateBetween, withoutPrivate } from "../text/private.js";
import { playbookBlocks } from "./blocks.js";
import { aboveLabels, isLimited } from "./conditions.js";
import {
  endsSection,
  isTitled,
  lastTextLine,
  placesForSection,
  type PlaybookSection,
  sectionsTitled,
} from "./places.js";
import { headingLines, nextBullet, usualBullet } from "./style.js";
import { BULLET, findRule, type HeadingNote, headingNoteOf, TAG, type TaggedRule, tagOf } from "./tags.js";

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
export const splitBom = (text: string): [string, string] => (text.startsWith(BOM) ? [BOM, text.slice(1)] : ["", text]);

/** Lines with their endings, so that joining them gives the text back. */
export const linesOf = (text: string): string[] => (text ? text.split(/(?<=\n)/) : []);
export const endingOf = (line: string | undefined): string => /\r?\n$/.exec(line ?? "")?.[0] ?? "";

/** The private text on a rule's lines, which outlives the rule. */
function privateOn(lines: readonly string[], { line, endLine }: { line: number; endLine: number }): string {
  const offset = (count: number) => lines.slice(0, count).join("").length;
  return privateBetween(lines.join(""), offset(line - 1), offset(endLine) - endingOf(lines[endLine - 1]).length);
}

const ruleLine = (bullet: string, { id, text }: NewRule, note: HeadingNote) => `${bullet}${text} ${tagOf(id, note)}`;

/**
 * Adds a rule under its heading, creating that if need be, in the file's own style. `removeRule` undoes it exactly.
 * With `readLimit`, the rule goes within that many bytes of the top if it can.
 */
export function addRule(source: string, rule: NewRule, readLimit = Infinity): string {
  if (findRule(source, rule.id)) return source;
  const [bom, text] = splitBom(source);
  const lines = linesOf(text);
  const blocks = playbookBlocks(text);
  const bullet = usualBullet(blocks, lines);
  const heading = headingLines(rule.section, blocks);
  const newSection = (after: number, note?: HeadingNote) => ({
    after,
    lines: [...(after ? [""] : []), ...heading, "", ruleLine(bullet, rule, note)],
  });
  const { between, top } = placesForSection(text, blocks, lines);
  const lastResort = newSection(top, lastTextLine(lines, Infinity) > top ? "own-heading" : undefined);
  const insertions = [
    ...sectionsTitled(rule.section, blocks, lines).map((section) =>
      intoSection(aboveLabels(section, lines, rule), rule, bullet, lines),
    ),
    ...between.map((after) => newSection(after)),
  ];
  const ends = [0];
  for (const line of lines) ends.push((ends.at(-1) ?? 0) + Buffer.byteLength(line));
  const isRead = ({ after, lines: added }: Insertion) =>
    (ends[after] ?? 0) + Buffer.byteLength(added.join("\r\n")) + 5 <= readLimit;

  // Markdown has corners (an open fence, a setext heading next door), so each place is tried and checked.
  for (const insertion of [...insertions.filter(isRead).slice(0, 20), lastResort, ...insertions.slice(0, 20)]) {
    const edited = insert(lines, insertion);
    if (!findRule(withoutPrivate(edited), rule.id)) continue;
    if (standsAlone(edited, rule, blocks) && removeRule(edited, rule.id, rule.section) === text) return bom + edited;
  }
  return bom + insert(lines, newSection(0, "own-heading"));
}

function intoSection(
  { heading, body, end }: PlaybookSection,
  rule: NewRule,
  usual: string,
  lines: readonly string[],
): Insertion {
  const inherited = headingNoteOf(body[0]?.text ?? "");
  const note = end <= heading.endLine ? "keep-heading" : inherited;
  const items = body.filter(({ type, depth, quoted }) => type === "item" && depth === 1 && !quoted);
  const last =
    inherited === "own-heading" ? items.findLast(({ text }) => headingNoteOf(text) === inherited) : items.at(-1);
  const bullet = last && nextBullet(lines[last.line - 1] ?? "");
  if (!last || !bullet) return { after: Math.max(end, heading.endLine), lines: ["", ruleLine(usual, rule, note)] };
  if (TAG.test(last.text) && (inherited === "own-heading" || items.length === 1))
    return { after: last.endLine, lines: [ruleLine(bullet, rule, note)] };
  const following = body.find((block) => block.line > last.line && !block.depth);
  const loose = items.length > 1 && !lines[last.line - 2]?.trim();
  return {
    after: following ? lastTextLine(lines, following.line - 1) : end,
    lines: [...(loose ? [""] : []), ruleLine(bullet, rule, note)],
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

/** The rule is a list item of its own, under no condition, and swallowed no neighbour. */
function standsAlone(edited: string, rule: NewRule, before: readonly Block[]): boolean {
  const blocks = playbookBlocks(edited);
  const item = blocks.find((block) => TAG.exec(block.text)?.[1] === rule.id);
  const nested = (list: readonly Block[]) => list.filter(({ depth, type }) => depth && type !== "heading").length;
  if (item?.type !== "item" || item.line !== item.endLine || item.depth !== 1) return false;
  return nested(blocks) === nested(before) + 1 && !isLimited(item, blocks, rule);
}

/** Removes the rule tagged `id`, and the heading `section` if we made that and it holds nothing else. */
export function removeRule(source: string, id: string, section: string): string {
  const [bom, text] = splitBom(source);
  const rule = findRule(text, id);
  if (!rule) return source;
  const blocks = playbookBlocks(text);
  const lines = withChildrenFreed(linesOf(text), blocks, rule);
  const kept = privateOn(lines, rule);
  if (kept) {
    const rest = kept + endingOf(lines[rule.endLine - 1]);
    return bom + lines.toSpliced(rule.line - 1, rule.endLine - rule.line + 1, rest).join("");
  }
  const isBlank = (line: number) => lines[line - 1]?.trim() === "";
  const heading = blocks.find(
    (block) => block.endLine === lastTextLine(lines, rule.line - 1) && isTitled(block, section),
  );
  const next = lines.findIndex((line, at) => at >= rule.endLine && line.trim()) + 1;
  const siblingFollows = next === rule.endLine + 1 && TAG.test(lines[next - 1] ?? "");
  const emptied =
    rule.note === "own-heading"
      ? !siblingFollows
      : !next || blocks.some((block) => block.line === next && endsSection(block));

  let first = heading && emptied && rule.note !== "keep-heading" ? heading.line : rule.line;
  const last = rule.endLine;
  if (first === 1) return bom + lines.slice(isBlank(last + 1) ? last + 1 : last).join("");
  // The blank line above came with the rule, unless an item below still needs it.
  if (isBlank(first - 1) && first > 2 && (first < rule.line || !BULLET.test(lines[last] ?? ""))) first--;
  const anchor = lines[first - 2] ?? "";
  const joined = anchor.slice(0, anchor.length - endingOf(anchor).length) + endingOf(lines[last - 1]);
  return bom + lines.toSpliced(first - 2, last - first + 2, joined).join("");
}

/** What people nested under a rule moves out to its level. Left as it is, it would pass to the item above. */
function withChildrenFreed(lines: string[], blocks: readonly Block[], { line, endLine, note }: TaggedRule): string[] {
  const indentOf = (at: number) => /^[ \t]*/.exec(lines[at - 1] ?? "")?.[0] ?? "";
  const { depth = 0 } = blocks.find((block) => block.type === "item" && block.line === line) ?? {};
  const isChild = (block: Block) => block.type !== "heading" && block.depth >= depth + Number(block.type === "item");
  const below = blocks.filter((block) => depth > 0 && block.line > endLine);
  const end = below.findIndex((block) => !isChild(block) || indentOf(block.line).length <= indentOf(line).length);
  const children = end < 0 ? below : below.slice(0, end);
  const [first, last] = [children[0], children.at(-1)];
  // Below a heading of our own, what follows a blank line was there before us.
  if (!first || !last || (note === "own-heading" && first.line > endLine + 1)) return lines;
  const [nested, own] = [indentOf(first.line), indentOf(line)];
  return lines.map((text, at) =>
    at >= endLine && at < last.endLine && text.startsWith(nested) ? own + text.slice(nested.length) : text,
  );
}

/** Gives the rule that stands on lines `line` to `endLine` a new text and id, and keeps its bullet. */
export function replaceRule(
  source: string,
  old: { line: number; endLine: number; note?: HeadingNote },
  rule: NewRule,
): string {
  const [bom, text] = splitBom(source);
  const lines = linesOf(text);
  const line =
    ruleLine(BULLET.exec(lines[old.line - 1] ?? "")?.[0] ?? "", rule, old.note) +
    privateOn(lines, old) +
    endingOf(lines[old.endLine - 1]);
  return bom + lines.toSpliced(old.line - 1, old.endLine - old.line + 1, line).join("");
}

/** Gives a rule's tag another id. */
export function retagRule(source: string, { line, endLine, note }: TaggedRule, id: string): string {
  const isOfRule = (at: number) => at >= line - 1 && at < endLine;
  return linesOf(source)
    .map((each, at) => (isOfRule(at) ? each.replace(TAG, () => tagOf(id, note)) : each))
    .join("");
}
