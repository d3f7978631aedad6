import { isLiveRule } from "../domain/amendment.js";
import { RunError } from "../domain/errors.js";
import { type WrittenRule, writtenRules } from "../playbooks/rules.js";
import { loadWithMovedRules } from "./moved-rules.js";
import type { StateSession } from "./session.js";

/** What the playbooks say now. A partial clone may be unable to fetch a playbook. The logs are still worth asking. */
export async function rulesInPlaybooks(session: StateSession): Promise<WrittenRule[]> {
  const targets = session.loaded.state.amendments.filter(isLiveRule).map(({ targetFile }) => targetFile);
  try {
    return writtenRules(await loadWithMovedRules(session, session.loaded, { targets }));
  } catch (error) {
    if (!(error instanceof RunError)) throw error;
    session.logger.warn(`The playbooks were left out: ${error.message}`);
    return [];
  }
}
