import { type Outcome, type Reflection } from "../domain/reflection.js";
/** How many episodes the reflections tell of. An entry that keeps its own count is believed. */
export declare function episodeCount(reflections: readonly Pick<Reflection, "episode" | "times">[]): number;
/** The reflections of each episode, in the order in which the episodes began. */
export declare const byEpisode: (reflections: readonly Reflection[]) => Reflection[][];
/** An episode ended as badly as the worst of its parts. */
export declare function outcomeOf(episode: readonly Reflection[]): Outcome | null;
