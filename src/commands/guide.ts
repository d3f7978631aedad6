import { knownRecords } from "../coaching/feedback/storage.js";
import { type GuideQuery, relevantLessons } from "../coaching/guide/lessons.js";
import { type Guide, pitfallsFor, teamFor } from "../coaching/guide/team.js";
import { tasksIn } from "../coaching/task/result.js";
import { isLiveRule } from "../domain/amendment.js";
import { RunError } from "../domain/errors.js";
import { type WrittenRule, writtenRules } from "../playbooks/rules.js";
import { guideText } from "../render/coaching.js";
import { logFinder } from "../sources/logs/discovery.js";
import { roleName } from "../sources/logs/parse.js";
import { cleanText } from "../text/clean.js";
import { databaseRecords } from "../workspace/databases.js";
import { modelsFor } from "../workspace/models.js";
import { loadWithMovedRules } from "../workspace/moved-rules.js";
import type { Options } from "../workspace/options.js";
import { readOwnLog } from "../workspace/own-log.js";
import { inSession, type Loaded, type Session } from "../workspace/session.js";

export interface GuideOptions extends Options, GuideQuery {
  /** Include this validator's known pitfalls. */
  validator?: string;
}

export interface GuideResult extends Guide {
  /** Short Markdown for a prompt. Empty when nothing is relevant. */
  guidance: string;
  warnings: string[];
}

/** A partial clone may be unable to fetch a playbook. The logs are still worth asking. */
async function rulesInPlaybooks({ worktree, logger }: Session, loaded: Loaded): Promise<WrittenRule[]> {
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

/** What the playbooks and logs have to say about a task that is about to start. It reads the checkout, and writes nothing. */
export function guide(options: GuideOptions = {}): Promise<GuideResult> {
  return inSession({ ...options, github: undefined }, async (session) => {
    const loaded = await session.load();
    const { state, settings } = loaded;
    const { feature, stage, validator } = options;
    const task = cleanText(options.task ?? "") || undefined;
    const question = { task, feature, stage, validator, role: options.role && roleName(options.role) };
    const { reflections } = await session.logs(settings);
    const { lessons, worked } = await relevantLessons(
      question,
      reflections,
      state,
      modelsFor(session, settings).engine,
      await rulesInPlaybooks(session, loaded),
    );
    const lines = await readOwnLog(session);
    const pitfalls = pitfallsFor(question, knownRecords(lines, databaseRecords(session, settings)), lessons);
    const found = { lessons, pitfalls, patterns: worked, ...teamFor(task ?? feature ?? "", tasksIn(lines)) };
    return { ...found, guidance: guideText(found), warnings: session.logger.warnings };
  });
}
