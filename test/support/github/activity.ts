import type { Reply, Request } from "./api.js";

/** What emulate does not have: review threads and workflow runs. */
export class Activity {
  /** Undefined for a request about something else. */
  answer(_request: Request): Reply | undefined {
    return undefined;
  }
}
