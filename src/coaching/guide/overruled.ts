import { unique } from "../../domain/collections.js";
import { adviceOf, NEWEST, stanceOf } from "../../evidence/passages.js";
import { reverses } from "../../rules/relation.js";
import { tokensOf } from "../../text/tokens.js";
import type { Item } from "./items.js";
import { startOf } from "./search.js";
import { partsOf } from "./settled.js";

/** No text that has fewer of a lesson's words can be its reverse, and this is quick to tell. */
const SHARED = 0.3;

/** For `items` as `itemsIn` gives them: whether a rule, or a later entry, says the opposite of a logged lesson. */
export function overrulingIn(items: readonly Item[]): (item: Item) => boolean {
  const sayings = items
    // An entry that only tells of a mistake overrules nothing.
    .filter(({ kind, passage }) => kind === "rule" || passage?.statements.some((each) => each.kind !== "improve"))
    .slice(0, NEWEST)
    .map(({ text, passage, written }) => {
      const said = passage ? adviceOf(passage) : written ? stanceOf(written) : text;
      return { said, lowered: said.toLowerCase(), order: passage?.reflection.order ?? Infinity };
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
