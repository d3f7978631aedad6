import { groupBy, unique } from "../domain/collections.js";
import type { Evidence } from "../domain/pattern.js";
import { placeOf, type Reflection, type Statement } from "../domain/reflection.js";
import { truncate } from "../text/format.js";
import { shortHash } from "../text/hash.js";
import { joined, withLeads } from "../text/leads.js";
import { forbids } from "../text/negation.js";
import { essenceOf } from "../text/tokens.js";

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
    const words = reflection.leadsTellSubject
      ? unique(statements.flatMap(({ leads = [], text }) => [...leads, text]))
      : statements.map((statement) => statement.text);
    const text = [...title, ...words].join(" ");
    return { id: shortHash(`${reflection.id}#${number}`, 8), reflection, statements, text };
  });
}

/** The statement that says what to do: the one that the log marks so, else the last. */
export function adviceOf({ statements }: Pick<Passage, "statements">): string {
  const statement = statements.find(({ advice }) => advice) ?? statements.at(-1);
  return statement ? stanceOf(statement) : "";
}

/** A statement as it may be passed on: with all that governs it. */
export const whollyOf = ({ leads = [], text }: Pick<Statement, "leads" | "text">): string => withLeads(leads, text);

/** Statements of one passage as running text. What governs them all stands once, and labels tell them apart. */
export function together(statements: readonly Statement[]): string {
  const [first, ...others] = statements;
  if (!first || !others.length) return first ? whollyOf(first) : "";
  const shared = (first.leads ?? []).filter((lead) => others.every(({ leads }) => leads?.includes(lead)));
  const isShown = (lead: string) =>
    shared.includes(lead) || statements.some(({ text }) => essenceOf(text) === essenceOf(lead));
  const parts = statements.map(({ leads = [], label, text }) => ({
    text: withLeads([...leads.filter((lead) => !isShown(lead)), ...(label ? [label] : [])], text),
  }));
  return withLeads(
    shared.filter((lead) => essenceOf(lead) !== essenceOf(first.text)),
    joined(parts),
  );
}

/** For comparing stances only: an item under "Don't" is against what its own words say. */
export const stanceOf = ({ leads = [], text }: Pick<Statement, "leads" | "text">): string =>
  leads.some(forbids) ? `Never ${text}` : text;

/** A passage as a piece of evidence, quoted by one of its statements. */
export function evidenceOf({ id: passageId, reflection, statements }: Passage, statement: Statement): Evidence {
  const { kind, line, text } = statement;
  const { id, source, episode, observed, times, pull, role, cycle, outcome, origin } = reflection;
  const told = statements.filter((each) => !each.advice && each.kind !== "worked" && each.text !== text);
  const problem = told.find((each) => each.kind === "improve") ?? told[0];
  return {
    id,
    passageId,
    source,
    episode,
    observedAt: observed.at,
    times,
    pull,
    role,
    cycle,
    outcome,
    kind,
    ...placeOf(origin, line),
    text: whollyOf(statement),
    problem: problem && truncate(problem.text, 300),
  };
}
