import { isRefused, type State } from "../domain/amendment.js";
import { unique } from "../domain/collections.js";
import { passageIdsOf } from "../patterns/identity.js";
import type { Candidate } from "./candidates.js";

/** Keeps the entries in which a model recognised a refused lesson, so that the refusal holds with no model too. */
export function rememberRecognised(state: State, candidates: readonly Candidate[]): State {
  const amendments = state.amendments.map((amendment) => {
    const { id, passageIds = [] } = amendment;
    if (!isRefused(amendment)) return amendment;
    const recognised = candidates.flatMap(({ pattern }) => {
      const other = pattern.judgement?.other;
      return other?.relation === "same" && other.amendmentId === id ? passageIdsOf(pattern) : [];
    });
    return recognised.length ? { ...amendment, passageIds: unique([...passageIds, ...recognised]) } : amendment;
  });
  return { ...state, amendments };
}
