import { groupBy } from "../../../domain/collections.js";
import { essenceOf } from "../../../text/tokens.js";
import { withoutLeadingDate } from "../markdown/titles.js";
import type { Claim, Judged } from "./claims.js";
import type { Part } from "./parts.js";

export interface Matched {
  part: Part;
  claims: Claim[];
  /** Whether an entry that counts took something from its neighbours under the same heading. */
  besideEntry: boolean;
}

/** Fewer letters than this may stand in a lesson by chance, as the value of "Area: CI" does. */
const TELLING_LENGTH = 16;

const covers = ({ line, endLine }: Part, at: number) => line <= at && at <= endLine;

/** Readers join, cut and reword a little, so a claim is traced by its letters, within the entry that a part lies in. */
function isFrom(claim: Claim, part: Part, essence: string): boolean {
  if (!essence || !claim.essence) return false;
  if (claim.essence === essence) return true;
  if (claim.kind === "title") return covers(part, claim.line) && essence.includes(claim.essence);
  const isHere = covers(part, claim.line);
  if (essence.includes(claim.essence)) return isHere || claim.essence.length >= TELLING_LENGTH;
  const isTelling = part.reason === undefined || essence.length >= TELLING_LENGTH;
  return claim.line <= part.endLine && isTelling && claim.essence.includes(essence);
}

/** Gives each part what was taken from it. Every claim lands in some part, at worst in the one on its line. */
export function matchParts(parts: readonly Part[], entries: readonly Judged[]): Matched[] {
  const byStart = [...groupBy(entries, ({ start }) => start)].sort(([a], [b]) => a - b);
  let next = 0;
  let around: Judged[] = [];
  let headingLine = 0;
  const matched = parts.map((part): Matched => {
    const starting: Judged[] = [];
    for (let group = byStart[next]; group && group[0] <= part.endLine; group = byStart[++next])
      starting.push(...group[1]);
    if (starting.length) around = starting;
    if (part.reason === "heading") headingLine = part.line;
    const essence = essenceOf(withoutLeadingDate(part.words.replace(/^\[[ xX]\] /, "")));
    return {
      part,
      claims: around.flatMap(({ claims }) => claims.filter((claim) => isFrom(claim, part, essence))),
      besideEntry: around.some(({ start, counts }) => counts && start >= headingLine),
    };
  });
  const placed = new Set(matched.flatMap(({ claims }) => claims));
  for (const claim of entries.flatMap(({ claims }) => claims))
    if (!placed.has(claim) && claim.essence)
      (matched.findLast(({ part }) => part.line <= claim.line) ?? matched[0])?.claims.push(claim);
  return matched;
}
