import { groupBy } from "../domain/collections.js";
import type { Evidence } from "../domain/pattern.js";
import { placeOf, type Reflection, type Statement } from "../domain/reflection.js";
import { truncate } from "../text/format.js";
import { shortHash } from "../text/hash.js";

/** The unit that is grouped: the statements of one reflection that teach one thing. */
export interface Passage {
  id: string;
  reflection: Reflection;
  statements: Statement[];
  text: string;
}

export const NEWEST = 500;
export const NEWEST_FOR_ROLE = 50;

export type Lookback = number | "all" | undefined;

function lastOfEachRole(reflections: readonly Reflection[], count: number): Reflection[] {
  return [...groupBy(reflections, ({ role }) => role).values()].flatMap((own) => own.slice(-count));
}

/** The reflections that count as evidence. By default the newest 500, and each role's last 50. */
export function windowOf(reflections: readonly Reflection[], lookback: Lookback): Reflection[] {
  if (lookback === "all") return [...reflections];
  const recent = lookback === undefined ? reflections.slice(-NEWEST) : [];
  const kept = new Set([...recent, ...lastOfEachRole(reflections, lookback ?? NEWEST_FOR_ROLE)]);
  return reflections.filter((reflection) => kept.has(reflection));
}

export function passagesOf(reflection: Reflection): Passage[] {
  const parts = [...groupBy(reflection.statements, ({ passage }) => passage)];
  return parts.map(([number, statements]) => {
    const title = parts.length === 1 && reflection.title ? [`${reflection.title}.`] : [];
    const text = [...title, ...statements.map((statement) => statement.text)].join(" ");
    return { id: shortHash(`${reflection.id}#${number}`, 8), reflection, statements, text };
  });
}

/** The statement that says what to do: the one that the log marks so, else the last. */
export function adviceOf({ statements }: Pick<Passage, "statements">): string {
  return (statements.find(({ advice }) => advice) ?? statements.at(-1))?.text ?? "";
}

/** A passage as a piece of evidence, quoted by one of its statements. */
export function evidenceOf(
  { id: passageId, reflection, statements }: Passage,
  { kind, line, text }: Statement,
): Evidence {
  const { id, episode, observed, times, pull, role, cycle, outcome, origin } = reflection;
  const told = statements.filter((each) => !each.advice && each.kind !== "worked" && each.text !== text);
  const problem = told.find((each) => each.kind === "improve") ?? told[0];
  return {
    id,
    passageId,
    episode,
    observedAt: observed.at,
    times,
    pull,
    role,
    cycle,
    outcome,
    kind,
    ...placeOf(origin, line),
    text,
    problem: problem && truncate(problem.text, 300),
  };
}
