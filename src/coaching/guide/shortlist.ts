import { groupBy } from "../../domain/collections.js";
import type { Engine } from "../../patterns/engine.js";
import { lexicalEngine } from "../../patterns/lexical.js";
import type { Item } from "./items.js";

export interface Candidate {
  item: Item;
  /** How well its words answer the task; 1 is a good match. */
  score: number;
  /** Its similarity to the task, if the engine reads meaning. */
  closeness?: number;
}

/** Only this many of each kind are read closely. */
const SHORTLIST = 20;

export const tierOf = ({ approved, status }: Pick<Item, "approved" | "status">): number =>
  approved ? 3 : status === "APPLIED" ? 2 : status === "PENDING" ? 0 : 1;

export const bestFirst = (a: Candidate, b: Candidate): number => b.score - a.score || tierOf(b.item) - tierOf(a.item);

/** The best of each kind. With embeddings, items that share no word with the task fill the places that are left. */
export async function shortlistOf(all: readonly Candidate[], task: string, engine: Engine): Promise<Candidate[]> {
  const readsMeaning = () => task !== "" && engine.name !== lexicalEngine.name;
  const found = all.filter(({ score }) => score > 0 || readsMeaning()).sort(bestFirst);
  const shortlist = [...groupBy(found, ({ item }) => item.kind).values()].flatMap((own) => own.slice(0, SHORTLIST));
  if (!shortlist.length || !readsMeaning()) return shortlist;
  const similarity = await engine.compare([task, ...shortlist.map(({ item }) => item.text)]);
  // The engine may have just fallen back to words.
  if (!readsMeaning()) return shortlist;
  return shortlist.map((each) => ({ ...each, closeness: similarity(task, each.item.text) }));
}
