/** About 30,000 tokens: most logs whole, and well within what hosted models take. */
export const USUAL_ROOM = 120_000;
/** Less holds too few entries to compare. */
export const LEAST_ROOM = 2000;
/** Reasoning counts against the limit, so it is far above what any answer needs. */
export const MOST_ANSWER_TOKENS = 32_000;

/** Prose has four or more; JSON, paths and code have fewer. */
const CHARACTERS_PER_TOKEN = 3;
const INSTRUCTION_CHARACTERS = 3000;

export const tokensFor = (characters: number): number => Math.ceil(characters / CHARACTERS_PER_TOKEN);

/** What is kept free for the answer in a context window. */
export const answerShare = (contextTokens: number): number =>
  Math.min(MOST_ANSWER_TOKENS, Math.floor(contextTokens / 4));

/** How many characters of data fit a context window. */
export function roomIn(contextTokens: number | undefined): number {
  if (contextTokens === undefined) return USUAL_ROOM;
  const characters = (contextTokens - answerShare(contextTokens)) * CHARACTERS_PER_TOKEN;
  return Math.max(LEAST_ROOM, characters - INSTRUCTION_CHARACTERS);
}

/** The room to try after `size` characters were too many, or undefined if there is none. */
export function roomAfter(size: number, contextTokens: number | undefined): number | undefined {
  if (size <= LEAST_ROOM) return undefined;
  const stated = contextTokens === undefined ? Infinity : roomIn(contextTokens);
  // A window that should have held the prompt says nothing about what would fit.
  return stated < size * 0.9 ? stated : Math.max(LEAST_ROOM, Math.floor(size / 2));
}
