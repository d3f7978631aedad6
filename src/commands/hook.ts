import { type Lesson, relevantLessons } from "../coaching/guide/lessons.js";
import { isLiveRule } from "../domain/amendment.js";
import { placeOf } from "../domain/reflection.js";
import { type Passage, passagesOf } from "../evidence/passages.js";
import { lexicalEngine } from "../patterns/lexical.js";
import { cleanText } from "../text/clean.js";
import { tokensOf } from "../text/tokens.js";
import { keptReflections } from "../workspace/kept-reflections.js";
import type { Options } from "../workspace/options.js";
import { inSession } from "../workspace/session.js";

export interface HookOptions extends Options {
  /** Has a long history read elsewhere. Without it, the caller waits. */
  deferHistory?: () => Promise<void>;
}

const MOST_FOR_PROMPT = 3;
const MOST_FIXES = 2;
const MOST_ENTRIES_TRIED = 3;

/** `guide`'s choice, by words alone so that nothing is downloaded. The agent has read the playbooks already. */
function openLogs(options: HookOptions) {
  return inSession({ ...options, github: undefined }, async (session) => {
    const { state, settings } = await session.load();
    const reflections = await keptReflections(session, settings, options.deferHistory);
    const choose = async (task: string) => {
      const { lessons, worked } = await relevantLessons({ task }, reflections, state, lexicalEngine);
      return [...lessons, ...worked];
    };
    return { state, reflections, choose };
  });
}

/** Reads all of history, so that the next event need not. */
export async function prepareHook(options: Options): Promise<void> {
  await openLogs(options);
}

export async function lessonsForPrompt(prompt: string, options: HookOptions): Promise<Lesson[]> {
  const { choose } = await openLogs(options);
  return (await choose(cleanText(prompt))).slice(0, MOST_FOR_PROMPT);
}

/**
 * What the logs learned when they met an error. `matchOf` says how surely a text tells of it, with 0 for not at all.
 * Each such entry is put as a task, so only what `guide` would pass on comes back.
 */
export async function knownFixes(matchOf: (text: string) => number, options: HookOptions): Promise<Lesson[]> {
  const { state, reflections, choose } = await openLogs(options);
  const met = reflections
    .filter(({ title = "", statements }) => matchOf([title, ...statements.map(({ text }) => text)].join(" ")) > 0)
    .reverse()
    .flatMap(passagesOf)
    .map((passage) => ({ passage, match: matchOf(passage.text) }))
    .filter(({ match }) => match > 0)
    // A long entry may mention the error only in passing.
    .sort((a, b) => b.match - a.match || a.passage.text.length - b.passage.text.length)
    .map(({ passage }) => passage);
  const rules = state.amendments.filter(
    (each) => isLiveRule(each) && met.some(({ id }) => each.passageIds?.includes(id)),
  );
  const isFix = (lesson: Lesson) =>
    rules.some(({ proposedText }) => proposedText === lesson.text) || met.some((passage) => cameFrom(lesson, passage));
  for (const { text } of met.slice(0, MOST_ENTRIES_TRIED)) {
    const fixes = (await choose(text)).filter(isFix);
    if (fixes.length) return fixes.slice(0, MOST_FIXES);
  }
  return [];
}

/** One entry may teach many things, so its line is not enough. A lesson is cut and tidied, so its text may differ. */
function cameFrom({ file, text }: Lesson, passage: Passage): boolean {
  const words = tokensOf(text);
  const own = new Set(tokensOf(passage.text));
  const shared = words.filter((word) => own.has(word));
  return file === placeOf(passage.reflection.origin).file && shared.length >= 0.9 * words.length;
}
