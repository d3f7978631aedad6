import type { State } from "./amendment.js";
import { uniqueBy } from "./collections.js";
import type { Pattern, UnsafeEntry } from "./pattern.js";
import type { Proposal } from "./proposal.js";

export interface HandedLesson {
  pattern: Pattern;
  /** The written rule that it rewords. Its line may have moved by the time that it is taken in. */
  rewords?: { file: string; text: string };
}

/** What an agent's retro passes to the Action where the state lives on a branch. */
export interface Handover {
  lessons: HandedLesson[];
  /** Checks, repairs and rewordings. */
  changes: Proposal[];
  unsafeEntries: UnsafeEntry[];
}

export const NO_HANDOVER: Handover = { lessons: [], changes: [], unsafeEntries: [] };

/** The state, knowing also what the agent objected to. */
export function withUnsafeEntries(state: State, { unsafeEntries }: Handover): State {
  if (!unsafeEntries.length) return state;
  const all = [...(state.unsafeEntries ?? []), ...unsafeEntries];
  return { ...state, unsafeEntries: uniqueBy(all, ({ passageId }) => passageId) };
}
