import { groupBy, sum } from "../domain/collections.js";
import { type Outcome, OUTCOMES, type Reflection } from "../domain/reflection.js";

/** How many episodes the reflections tell of. An entry that keeps its own count is believed. */
export function episodeCount(reflections: readonly Pick<Reflection, "episode" | "times">[]): number {
  const episodes = [...groupBy(reflections, ({ episode }) => episode).values()];
  return sum(episodes.map((own) => own.reduce((most, { times = 1 }) => Math.max(most, times), 1)));
}

/** The reflections of each episode, in the order in which the episodes began. */
export const byEpisode = (reflections: readonly Reflection[]): Reflection[][] => [
  ...groupBy(reflections, ({ episode }) => episode).values(),
];

/** An episode ended as badly as the worst of its parts. */
export function outcomeOf(episode: readonly Reflection[]): Outcome | null {
  return OUTCOMES.findLast((outcome) => episode.some((each) => each.outcome === outcome)) ?? null;
}
