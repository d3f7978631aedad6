import type { Amendment } from "../../domain/amendment.js";
import { groupBy } from "../../domain/collections.js";
import { BEFORE } from "../../domain/effect.js";
import type { Episode, Sides } from "../../evidence/merges.js";
import type { Occasion } from "../reading.js";
import type { Seen } from "../source.js";

/** The commits before and after a rule's merge. Once those before are too old to be read, the last verdict stands in. */
export function sidesOfCommits(rule: Amendment, mergedAt: string | undefined, { reflections, occasions }: Seen): Sides {
  const said = groupBy(reflections, ({ observed }) => observed.commit);
  const cited = new Set(rule.evidenceIds);
  const episodeOf = ({ id }: Occasion): Episode => ({ id, outcome: null, reflections: said.get(id) ?? [] });
  const isLater = ({ id, at }: Occasion) =>
    Date.parse(at) > Date.parse(mergedAt ?? "") && !said.get(id)?.some((each) => cited.has(each.id));
  const before = occasions.filter((each) => !isLater(each)).slice(-BEFORE);
  const { reflections: counted = 0, recurrences = 0 } = rule.effect?.before ?? {};
  // Spread evenly, as a run of them would count as a burst.
  const isHit = (at: number) => (at * recurrences) % counted < recurrences;
  const recorded = Array.from({ length: counted }, (_, at): Episode => {
    return { id: "", outcome: null, reflections: [], recorded: { raised: isHit(at), others: false } };
  });
  return {
    before: before.length < counted ? recorded : before.map(episodeOf),
    after: occasions.filter(isLater).map(episodeOf),
  };
}
