import type { Evidence } from "../domain/pattern.js";

type Sighting = Pick<Evidence, "observedAt" | "cycle" | "pull">;

const DAY = /^\d{4}-\d\d-\d\d/;

/** The day of each sighting, where it is known. One time shared by all is only when the log was committed. */
export function daysOf(evidence: readonly Sighting[]): (string | undefined)[] {
  const times = new Set(evidence.map(({ observedAt }) => observedAt));
  return evidence.map(({ observedAt = "", pull }) => {
    const day = DAY.exec(observedAt)?.[0];
    return times.size === 1 && pull === undefined && day !== observedAt ? undefined : day;
  });
}

/** When each sighting was: its day, or else its cycle. */
export const whenOf = (evidence: readonly Sighting[]): string[] =>
  daysOf(evidence).map((day, at) => day ?? `cycle ${Number(evidence[at]?.cycle)}`);

export function seenText(evidence: readonly Sighting[], cycles: readonly number[]): string | undefined {
  const days = daysOf(evidence);
  const known = days.filter((day) => day !== undefined).sort();
  const [first, last = ""] = [known[0], known.at(-1)];
  if (first !== undefined && days[0] && days.at(-1))
    return first === last ? `All seen on ${first}.` : `First seen on ${first}, last seen on ${last}.`;
  if (!cycles.length) return undefined;
  return `First seen in cycle ${Number(cycles[0])}, last seen in cycle ${Number(cycles.at(-1))}.`;
}
