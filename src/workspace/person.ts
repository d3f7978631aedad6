import { git } from "../git/run.js";
import type { Session } from "./session.js";

/** Who decides on the command line: the name that was given, else git's `user.name`. */
export async function whoDecides(session: Session, given: string | undefined): Promise<string> {
  return given ?? (await git(session, ["config", "user.name"]).catch(() => "human")).toString().trim();
}
