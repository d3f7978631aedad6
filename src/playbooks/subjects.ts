import { maxBy } from "../domain/collections.js";
import type { Block } from "../text/markdown.js";
import { forbids } from "../text/negation.js";
import { tokensOf } from "../text/tokens.js";
import { isOftenNoun, isVerb } from "../text/verbs.js";
import { playbookBlocks } from "./blocks.js";
import { isTitled, sectionsTitled } from "./places.js";
import { sectionLevel } from "./style.js";

export interface Lesson {
  rule: string;
  /** Undefined if several learned it. */
  role?: string;
  /** What each episode says. */
  texts: readonly string[];
}

/** Words of a heading that say what kind of text follows, and not what it is about. */
const KINDS = new Set(
  tokensOf(`rules guidelines guidance guide conventions standards practices best notes instructions considerations
  requirements principles tips policy checklist patterns gotchas expectations general important critical key common code
  coding development project repository agent ai working mandatory required strict non-negotiable`),
);

/** Words that fit nearly any rule, or that head a description. */
const NO_SUBJECT = new Set(
  tokensOf(`overview architecture structure stack commands features setup build run files data change context tools
  components usage example reference workflow process task add new update check state types`),
);

/** Subjects that a rule is often about without naming them, with the Jules persona that has no other. */
const BROAD_SUBJECTS = [
  { titles: "security", role: "sentinel", cues: "xss csrf ssrf traversal vulnerability" },
  { titles: "performance", role: "bolt", cues: "" },
  { titles: "accessibility a11y", cues: "accessibility a11y aria wcag" },
  { titles: "ux", role: "palette", cues: "" },
].map(({ titles, role, cues }) => ({ titles: tokensOf(titles), role, cues: tokensOf(cues) }));

const isAmong = (words: ReadonlySet<string>, word: string): boolean => words.has(tokensOf(word).join(" "));

/** Such as "Guidelines". Of "non-negotiable", the first half alone is not one. */
export const isKindOfText = (word: string): boolean => isAmong(KINDS, word) && word.toLowerCase() !== "non";

/** Such as "Workflow" or "Security". */
export const isCommonSubject = (word: string): boolean =>
  isAmong(new Set([...NO_SUBJECT, ...BROAD_SUBJECTS.flatMap(({ titles }) => titles)]), word);

const MOST_HEADINGS = 300;

export const hasSection = (text: string, titles: readonly string[]): boolean =>
  playbookBlocks(text).some((block) => titles.some((title) => isTitled(block, title)));

/** The title of a list of rules that is clearly about the lesson's subject. A wrong section is worse than a new one. */
export function sectionOnSubject(text: string, lesson: Lesson): string | undefined {
  const blocks = playbookBlocks(text);
  const lines = text.split("\n");
  const headings = blocks.filter(({ type }) => type === "heading").slice(0, MOST_HEADINGS);
  const level = sectionLevel(blocks);
  const weightOf = weigher(lesson);

  const fitting = headings.flatMap((heading, at) => {
    const weight = weightOf(heading.text);
    if (!weight || heading.depth < level) return [];
    // "Testing" under "Mobile app" is about less than testing.
    const isNarrowed = parentsOf(heading, headings.slice(0, at)).some(
      (parent) =>
        parent.depth >= level &&
        (forbids(parent.text) || (subjectOf(parent.text).length > 0 && !weightOf(parent.text))),
    );
    const title = titleOf(heading);
    const [section, twin] = sectionsTitled(title, blocks, lines);
    const fits = section?.heading === heading && !twin && !isNarrowed && !forbids(title) && isListOfRules(section.body);
    return fits ? [{ title, weight }] : [];
  });
  const best = maxBy(fitting, ({ weight }) => weight);
  return fitting.filter(({ weight }) => weight === best?.weight).length === 1 ? best?.title : undefined;
}

const subjectOf = (title: string): string[] => tokensOf(title).filter((word) => !KINDS.has(word));

/** How many of a title's words the lesson is about. In "Testing and linting", either part will do. */
function weigher({ rule, role, texts }: Lesson): (title: string) => number {
  const said = texts.map((text) => new Set(tokensOf(text)));
  const words = tokensOf(rule).filter((word) => said.filter((each) => each.has(word)).length * 2 > said.length);
  const implied = BROAD_SUBJECTS.filter(
    (subject) =>
      (role !== undefined && subject.role === role.toLowerCase()) || subject.cues.some((cue) => words.includes(cue)),
  ).flatMap(({ titles }) => titles);
  const about = new Set([...words, ...implied]);
  const fits = (part: string[]) => part.every((word) => about.has(word)) && part.some((word) => !NO_SUBJECT.has(word));
  return (title) =>
    title
      .split(/ and |[&,/]/i)
      .map(subjectOf)
      .filter(fits)
      .flat().length;
}

function parentsOf(heading: Block, above: readonly Block[]): Block[] {
  const parents: Block[] = [];
  for (const each of above.toReversed()) if (each.depth < (parents.at(-1) ?? heading).depth) parents.push(each);
  return parents;
}

/** Without numbering, emoji and markup. */
const titleOf = ({ text }: Block): string =>
  text
    .replace(/^[\d.)\s]+|:\w+:/g, "")
    .replace(/[^\p{L}\p{N}&,/()-]+/gu, " ")
    .trim();

/** One bulleted list that gives orders. Steps, a list of facts, or one under a label of its own would be misread. */
function isListOfRules(body: readonly Block[]): boolean {
  const items = body.filter(({ type, depth, quoted }) => type === "item" && depth === 1 && !quoted);
  const above = body.filter(({ line, depth }) => !depth && line < (items.at(-1)?.line ?? 0));
  const isIntroduction = ({ line, text }: Block) => line < (items[0]?.line ?? 0) && !/(:|\*\*)$/.test(text.trim());
  return (
    items.length > 0 &&
    above.every(isIntroduction) &&
    items.every(({ markup }) => "-*+".includes(markup)) &&
    items.filter(({ text }) => givesOrder(text)).length * 3 >= items.length
  );
}

function givesOrder(item: string): boolean {
  const text = item.replace(/^\[[ xX]\] /, "").replace(/^\*\*[^*]+(?::\*\*|\*\*:) */, "");
  const [, first = "", next = ""] = /^\W*([\p{L}-]+)\W*(\p{L}*)/u.exec(text) ?? [];
  if (/\b(?:always|never|must|should|do not|don['’]t|avoid|prefer)\b/i.test(text)) return true;
  return !text.startsWith("`") && isVerb(first) && (!isOftenNoun(first) || /^(?:the|an?|all|each|every)$/i.test(next));
}
