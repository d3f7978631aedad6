import { groupBy } from "../../domain/collections.js";
import type { Item } from "./items.js";
import { bestFirst } from "./shortlist.js";

export interface Match {
  item: Item;
  text: string;
  line?: number;
  /** How well it answers the task; 1 is a good match. */
  score: number;
}

/** The bearing from which the logs speak. */
const LOGS_BAR = 1.23;
/** The share of the best score that a lesson needs, by its place. Each further one has to be nearer, or it is padding. */
const NEAR_THE_BEST = [0, 0.35, 0.45, 0.5];
const LATER = 0.65;
const LEAST = 0.4;
const SAME_ENTRY = 0.85;
const RULE_BAR = 1;
const MOST_WRITTEN = 2;

/** Among few texts, a match by chance is rare, so a weaker one will do. */
const leniency = (kind: Item["kind"], items: readonly Item[]) =>
  Math.min(1, 0.2 + items.filter((item) => item.kind === kind).length / 35);

/** Whether the logs have anything to say, given their bearing on the task. */
export const logsSpeak = (bearing: number, items: readonly Item[]): boolean =>
  bearing >= LOGS_BAR * leniency("logged", items);

/** One entry's lessons all match by its title, and would crowd out those of other entries. */
function varied(matches: readonly Match[]): Match[] {
  return [...groupBy(matches, ({ item }) => item.passage?.reflection).values()]
    .flatMap((own) => own.map((match, at) => ({ ...match, score: match.score * SAME_ENTRY ** at })))
    .sort(bestFirst);
}

/** The matches that are worth a place in a prompt: rules, then lessons. `matches` come with the best first. */
export function worthSaying(matches: readonly Match[], items: readonly Item[]): Match[] {
  const above = (bar: number, kind: Item["kind"]) => {
    const least = bar * leniency(kind, items);
    return matches.filter(({ item, score }) => item.kind === kind && score >= least);
  };
  const logged = varied(above(LEAST, "logged"));
  const best = logged[0]?.score ?? 0;
  return [
    ...above(RULE_BAR, "rule"),
    ...above(RULE_BAR, "written").slice(0, MOST_WRITTEN),
    ...logged.filter(({ score }, at) => score >= best * (NEAR_THE_BEST[at] ?? LATER)),
  ];
}
