import { type Status, statusOf } from "../effects/status.js";
import { gather } from "../workspace/gather.js";
import type { Options } from "../workspace/options.js";
import { inSession } from "../workspace/session.js";
import { measure, stateAsFound } from "../workspace/standing.js";

/** The stats, the metrics, and a verdict for each rule in force. It writes nothing. */
export function amendmentStatus(options: Options = {}): Promise<Status> {
  return inSession(options, async (session) => {
    const world = await gather(session, "all");
    const state = stateAsFound(world);
    return statusOf(state, (await measure(session, world, state)).effects);
  });
}
