import { join } from "node:path";
import { type Lesson, relevantLessons } from "../coaching/guide/lessons.js";
import { isLiveRule } from "../domain/amendment.js";
import { withUnsafeEntries } from "../domain/handover.js";
import { placeOf } from "../domain/reflection.js";
import { type Passage, passagesOf } from "../evidence/passages.js";
import { runAlone } from "../files/background.js";
import { lexicalEngine } from "../patterns/lexical.js";
import { cleanText } from "../text/clean.js";
import { shortHash } from "../text/hash.js";
import { handoverIn } from "../workspace/handover.js";
import { keptReflections } from "../workspace/kept-reflections.js";
import type { Options } from "../workspace/options.js";
import { inSession } from "../workspace/session.js";
import { rulesInPlaybooks } from "../workspace/written-rules.js";

export interface HookOptions extends Options {
  /** Has unread commits read elsewhere. Without it, the caller waits. */
  deferHistory?: () => Promise<void>;
}

const MOST_FOR_PROMPT = 3;
const MOST_FIXES = 2;
const MOST_ENTRIES_TRIED = 3;

/** `guide`'s choice, by words alone so that nothing is downloaded. Of the playbooks it takes only our own rules. */
function openLogs(options: HookOptions) {
  return inSession({ ...options, github: undefined }, async (session) => {
    const state = withUnsafeEntries(session.loaded.state, await handoverIn(session.loaded.tree, session.logger));
    const written = state.amendments.some(isLiveRule) ? await rulesInPlaybooks(session) : [];
    const ours = written.filter(({ amendmentId }) => amendmentId !== undefined);
    const reflections = await keptReflections(session, options.deferHistory);
    const choose = async (task: string) => {
      const { lessons, worked } = await relevantLessons({ task }, reflections, state, lexicalEngine, ours);
      return [...lessons, ...worked];
    };
    return { state, reflections, choose };
  });
}

/** Reads history for the events to come, unless another process is at it. */
export function prepareHook(options: Options): Promise<void> {
  return inSession({ ...options, github: undefined }, (session) =>
    runAlone(join(session.cache, "locks", shortHash(session.dir, 24)), () => keptReflections(session)),
  );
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
    rules.some(({ id }) => id === lesson.amendmentId) || met.some((passage) => cameFrom(lesson, passage));
  for (const { text } of met.slice(0, MOST_ENTRIES_TRIED)) {
    const fixes = (await choose(text)).filter(isFix);
    if (fixes.length) return fixes.slice(0, MOST_FIXES);
  }
  return [];
}

/** One line of a log may hold several passages, so the words must be this one's too. */
function cameFrom({ file, line, text }: Lesson, { reflection, statements }: Passage): boolean {
  const isHere = file === placeOf(reflection.origin).file && statements.some((each) => each.line === line);
  const isAlone = reflection.statements.every((each) => each.line !== line || statements.includes(each));
  return isHere && (isAlone || statements.some((each) => text.includes(each.text)));
}
