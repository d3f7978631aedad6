import { unique } from "../../domain/collections.js";
import { NEWEST } from "../../evidence/passages.js";
import { reverses } from "../../rules/relation.js";
import { tokensOf } from "../../text/tokens.js";
import { gistOf, type Item, partsOf } from "./items.js";
import { startOf } from "./search.js";

/** No text that has fewer of a lesson's words can be its reverse, and this is quick to tell. */
const SHARED = 0.3;

/** For `items` as `itemsIn` gives them: whether a rule, or a later entry, says the opposite of a logged lesson. */
export function overrulingIn(items: readonly Item[]): (item: Item) => boolean {
  const sayings = items
    // An entry that only tells of a mistake overrules nothing.
    .filter(({ kind, passage }) => kind === "rule" || passage?.statements.some((each) => each.kind !== "improve"))
    .slice(0, NEWEST)
    .map((item) => {
      const said = gistOf(item);
      return { said, lowered: said.toLowerCase(), order: item.passage?.reflection.order ?? Infinity };
    });
  return (item) =>
    partsOf(item).some((text) => {
      const starts = unique(tokensOf(text)).map(startOf);
      return sayings.some(
        ({ said, lowered, order }) =>
          order > (item.passage?.reflection.order ?? Infinity) &&
          starts.filter((start) => lowered.includes(start)).length >= SHARED * starts.length &&
          reverses(text, said),
      );
    });
}
