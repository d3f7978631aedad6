import { groupBy } from "../domain/collections.js";
import { isSetback, type Reflection } from "../domain/reflection.js";
import { byEpisode } from "../evidence/episodes.js";
import type { Passage } from "../evidence/passages.js";

/** A role's run of setbacks, and the run of successes that ended it. Each is an episode, with its reflections. */
export interface Turn {
  setbacks: Reflection[][];
  successes: Reflection[][];
}

/** The turns that held: two successes followed, or nothing has followed the first yet. */
export function turnsOf(reflections: readonly Reflection[]): Turn[] {
  const rated = reflections.filter(({ outcome }) => outcome !== null);
  return [...groupBy(rated, ({ role }) => role).values()].flatMap((own) => {
    const turns: Turn[] = [];
    for (const episode of byEpisode(own)) {
      const last = turns.at(-1);
      if (!episode.some(isSetback)) last?.successes.push(episode);
      else if (last && !last.successes.length) last.setbacks.push(episode);
      else turns.push({ setbacks: [episode], successes: [] });
    }
    return turns.filter(({ successes }, at) => successes.length >= (at === turns.length - 1 ? 1 : 2));
  });
}

/** Finds the turn that a group explains, among turns by their first success. */
export function shiftFinder(turns: readonly Turn[]): (passages: readonly Passage[]) => Turn | undefined {
  const byFirstSuccess = new Map(turns.map((turn) => [turn.successes[0]?.[0]?.episode, turn]));
  return (passages) => {
    for (const { reflection, statements } of passages) {
      const turn = byFirstSuccess.get(reflection.episode);
      // Still listed as something to improve, it was not the change that brought the success.
      if (!turn || statements.every(({ kind }) => kind === "improve")) continue;
      const others = passages.filter(
        (other) => other.reflection.episode !== reflection.episode && other.reflection.role === reflection.role,
      );
      const cameBack = others.some((other) => other.reflection.order > reflection.order && isSetback(other.reflection));
      const wasMissing = others.some(
        (other) =>
          turn.setbacks.flat().includes(other.reflection) && other.statements.some(({ kind }) => kind !== "worked"),
      );
      const wasKept =
        statements.some(({ kind }) => kind === "worked") &&
        others.every((other) => other.reflection.order > reflection.order) &&
        others.some((other) => turn.successes[1]?.includes(other.reflection));
      if (!cameBack && (wasMissing || wasKept)) return turn;
    }
    return undefined;
  };
}

/** One setback and one success give 0.45; two and three pass 0.7. */
export function shiftConfidence({ setbacks, successes }: Turn): number {
  return Math.min(1, 0.25 + 0.1 * Math.min(setbacks.length, 4) + 0.1 * Math.min(successes.length, 4));
}
