import { uniqueBy } from "../domain/collections.js";
import type { Reflection } from "../domain/reflection.js";

/** Reflections from one source, or from all. */
export interface Gathered {
  /** Oldest first. */
  reflections: Reflection[];
  /** The highest cycle. */
  clock: number;
  /** The ids of entries that history holds, and that were taken back or hidden since. */
  withdrawn?: string[];
}

/**
 * Threads the reflections of further sources between those of the logs, by time. The logs keep their order and their
 * cycles, and each of the others takes the cycle in which it was observed. One that two sources give counts once.
 */
export function interleaved(logs: Gathered, others: readonly Gathered[]): Gathered {
  const timeOf = ({ observed }: Reflection) => Date.parse(observed.at ?? "") || Infinity;
  const waiting = uniqueBy(
    others.flatMap(({ reflections }) => reflections),
    ({ id }) => id,
  )
    .sort((a, b) => timeOf(a) - timeOf(b))
    .reverse();
  if (!waiting.length) return logs;
  const all: Reflection[] = [];
  const admit = (until: number, cycle: number) => {
    for (let next = waiting.at(-1); next && timeOf(next) <= until; next = waiting.at(-1)) {
      all.push({ ...next, cycle });
      waiting.pop();
    }
  };
  for (const reflection of logs.reflections) {
    admit(timeOf(reflection), reflection.cycle);
    all.push(reflection);
  }
  admit(Infinity, logs.clock);
  return { reflections: all.map((each, order) => ({ ...each, order })), clock: logs.clock };
}
