import type { Reflection } from "../domain/reflection.js";

/** Reflections from one source, or from all. */
export interface Gathered {
  /** Oldest first. */
  reflections: Reflection[];
  /** The highest cycle. */
  clock: number;
}

/**
 * Threads the reflections of further sources between those of the first, by time. The first keeps its order and its
 * cycles, and each of the others takes the cycle in which it was observed.
 */
export function interleaved([first = { reflections: [], clock: 0 }, ...others]: readonly Gathered[]): Gathered {
  const timeOf = ({ observed }: Reflection) => Date.parse(observed.at ?? "") || Infinity;
  const waiting = others.flatMap(({ reflections }) => reflections).sort((a, b) => timeOf(b) - timeOf(a));
  if (!waiting.length) return first;
  const all: Reflection[] = [];
  const admit = (until: number, cycleOf: () => number) => {
    for (let next = waiting.at(-1); next && timeOf(next) <= until; next = waiting.at(-1)) {
      all.push({ ...next, cycle: cycleOf() });
      waiting.pop();
    }
  };
  for (const reflection of first.reflections) {
    admit(timeOf(reflection), () => reflection.cycle);
    all.push(reflection);
  }
  let { clock } = first;
  admit(Infinity, () => ++clock);
  return { reflections: all.map((each, order) => ({ ...each, order })), clock };
}
