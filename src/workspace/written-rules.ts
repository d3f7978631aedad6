import { isLiveRule } from "../domain/amendment.js";
import { RunError } from "../domain/errors.js";
import { type WrittenRule, writtenRules } from "../playbooks/rules.js";
import { logFinder } from "../sources/logs/discovery.js";
import { loadWithMovedRules } from "./moved-rules.js";
import type { Loaded, Session } from "./session.js";

/** What the playbooks say now. A partial clone may be unable to fetch a playbook. The logs are still worth asking. */
export async function rulesInPlaybooks({ worktree, logger }: Session, loaded: Loaded): Promise<WrittenRule[]> {
  const { state, settings } = loaded;
  const finder = logFinder(settings);
  const isLog = (path: string) => finder.logAt(path) !== undefined;
  const targets = state.amendments.filter(isLiveRule).map(({ targetFile }) => targetFile);
  try {
    return writtenRules(await loadWithMovedRules(loaded, worktree, { settings, isLog, targets }));
  } catch (error) {
    if (!(error instanceof RunError)) throw error;
    logger.warn(`The playbooks were left out: ${error.message}`);
    return [];
  }
}
