import { groupBy, sum } from "../domain/collections.js";
import { type Outcome, OUTCOMES, type Reflection } from "../domain/reflection.js";

/** The reflections of each episode, in the order in which the episodes began. */
export const byEpisode = <T extends Pick<Reflection, "episode">>(reflections: readonly T[]): T[][] => [
  ...groupBy(reflections, ({ episode }) => episode).values(),
];

/** How many episodes the reflections tell of. An entry that keeps its own count is believed. */
export const episodeCount = (reflections: readonly Pick<Reflection, "episode" | "times">[]): number =>
  sum(byEpisode(reflections).map((own) => own.reduce((most, { times = 1 }) => Math.max(most, times), 1)));

/** An episode ended as badly as the worst of its parts. */
export function outcomeOf(episode: readonly Reflection[]): Outcome | null {
  return OUTCOMES.findLast((outcome) => episode.some((each) => each.outcome === outcome)) ?? null;
}
