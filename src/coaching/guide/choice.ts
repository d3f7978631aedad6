import { sum } from "../../domain/collections.js";
import type { Item } from "./items.js";

export interface Match {
  item: Item;
  text: string;
  /** How well it answers the task; 1 is a good match. */
  score: number;
}

/** What the best lesson of the logs must score, with half of the next two added: several near matches are no accident. */
const LOGS_BAR = 1.5;
const SUPPORT = 0.5;
/** A lesson that scores less than this share of the best, or less than the least, is padding. */
const NEAR_THE_BEST = 0.5;
const LEAST = 0.7;
/** A rule needs no support from others. */
const RULE_BAR = 1;
const MOST_WRITTEN = 2;

/** Among few texts, a match by chance is rare, so a weaker one will do. */
const leniency = (count: number) => Math.min(1, 0.3 + count / 40);

/** The matches that are worth a place in a prompt: rules, then lessons. `matches` come with the best first. */
export function worthSaying(matches: readonly Match[], items: readonly Item[]): Match[] {
  const ofKind = (kind: Item["kind"]) => ({
    own: matches.filter(({ item }) => item.kind === kind),
    ease: leniency(items.filter((item) => item.kind === kind).length),
  });
  const rules = (kind: Item["kind"]) => {
    const { own, ease } = ofKind(kind);
    return own.filter(({ score }) => score >= RULE_BAR * ease);
  };
  const { own: logged, ease } = ofKind("logged");
  const [best = 0, ...others] = logged.map(({ score }) => score);
  const speaks = best + SUPPORT * sum(others.slice(0, 2)) >= LOGS_BAR * ease;
  return [
    ...rules("rule"),
    ...rules("written").slice(0, MOST_WRITTEN),
    ...logged.filter(({ score }) => speaks && score >= Math.max(NEAR_THE_BEST * best, LEAST * ease)),
  ];
}
