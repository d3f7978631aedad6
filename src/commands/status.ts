import { type Stats, statsOf } from "../domain/amendment.js";
import type { Options } from "./options.js";
import { inSession } from "./session.js";

export interface StatusResult {
  stats: Stats;
}

export function amendmentStatus(options: Options = {}): Promise<StatusResult> {
  return inSession(options, async (session) => ({ stats: statsOf((await session.load()).state) }));
}
