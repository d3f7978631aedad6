import type { Settings } from "../settings/schema.js";
import { plural } from "../text/format.js";
import type { Objection } from "./checks.js";

/** What is taken so far. */
export interface Taken {
  /** Proposals that await review, those of this retro included. */
  pending: number;
  /** The role of each proposal of this retro. */
  roles: readonly string[];
}

/** Objects if there is no place for another proposal by `role`. */
export function objectionFromCaps(role: string, taken: Taken, settings: Settings): Objection | undefined {
  if (taken.pending >= settings.maxPending) {
    return {
      reason: "pending-cap",
      detail: `the limit of ${plural(settings.maxPending, "pending proposal")} is reached`,
    };
  }
  if (taken.roles.filter((each) => each === role).length < settings.maxPerRetro) return undefined;
  return {
    reason: "role-cap",
    detail: `${role} already has ${plural(settings.maxPerRetro, "proposal")} in this retro`,
  };
}
