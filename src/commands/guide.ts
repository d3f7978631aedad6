import { knownRecords } from "../coaching/feedback/storage.js";
import { type GuideQuery, relevantLessons } from "../coaching/guide/lessons.js";
import { type Guide, pitfallsFor, teamFor } from "../coaching/guide/team.js";
import { tasksIn } from "../coaching/task/result.js";
import { withUnsafeEntries } from "../domain/handover.js";
import { guideText } from "../render/coaching.js";
import { roleName } from "../sources/logs/parse.js";
import { cleanText } from "../text/clean.js";
import { databaseRecords } from "../workspace/databases.js";
import { readLogs } from "../workspace/evidence.js";
import { handoverIn } from "../workspace/handover.js";
import type { Options } from "../workspace/options.js";
import { readOwnLog } from "../workspace/own-log.js";
import { inSession } from "../workspace/session.js";
import { rulesInPlaybooks } from "../workspace/written-rules.js";

export interface GuideOptions extends Options, GuideQuery {
  /** Include this validator's known pitfalls. */
  validator?: string;
}

export interface GuideResult extends Guide {
  /** Short Markdown for a prompt. Empty when nothing is relevant. */
  guidance: string;
  warnings: string[];
}

/** What the playbooks and logs have to say about a task that is about to start. It reads the checkout, and writes nothing. */
export function guide(options: GuideOptions = {}): Promise<GuideResult> {
  return inSession({ ...options, github: undefined }, async (session) => {
    const { feature, stage, validator } = options;
    const task = cleanText(options.task ?? "") || undefined;
    const question = { task, feature, stage, validator, role: options.role && roleName(options.role) };
    const { reflections } = await readLogs(session, "local");
    const { lessons, worked } = await relevantLessons(
      question,
      reflections,
      withUnsafeEntries(session.loaded.state, await handoverIn(session.loaded.tree, session.logger)),
      session.models.engine,
      await rulesInPlaybooks(session),
    );
    const lines = await readOwnLog(session);
    const pitfalls = pitfallsFor(question, knownRecords(lines, databaseRecords(session)), lessons);
    const found = { lessons, pitfalls, patterns: worked, ...teamFor(task ?? feature ?? "", tasksIn(lines)) };
    return { ...found, guidance: guideText(found), warnings: session.logger.warnings };
  });
}
