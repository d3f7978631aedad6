import { type Alert, alertsFor, escalationOf } from "../coaching/feedback/alerts.js";
import { FEEDBACK, type FeedbackInput, feedbackOf } from "../coaching/feedback/input.js";
import { iterationOf, markEscalated, textsOf, withFeedback } from "../coaching/feedback/lifecycle.js";
import { diagnoseWith } from "../coaching/feedback/model.js";
import { type FailureRecord, lineOf, passLines } from "../coaching/feedback/records.js";
import { knownRecords, patchesFor, rowOf } from "../coaching/feedback/storage.js";
import { unique } from "../domain/collections.js";
import type { Usage } from "../domain/usage.js";
import { requireSqlite, writeForged } from "../files/forged-db.js";
import { ensureEscalationIssue } from "../hosts/github/escalate.js";
import { escalationReport } from "../render/escalation.js";
import { retryGuidance, shortGuidance } from "../render/guidance.js";
import type { Similarity } from "../rules/similarity.js";
import { roleName } from "../sources/logs/parse.js";
import { databaseRecords } from "../workspace/databases.js";
import { outputFile } from "../workspace/given-paths.js";
import type { Options } from "../workspace/options.js";
import { changeOwnLog, readOwnLog } from "../workspace/own-log.js";
import { readInput } from "../workspace/read-input.js";
import { inCheckout } from "../workspace/session.js";

export interface FeedbackOptions extends Options {
  /** The feedback, or the path of a JSON file that holds it. An empty list says that the stage passed. */
  feedback: FeedbackInput | string;
  feature?: string;
  stage?: string;
  iteration?: number;
  /** Default: the stage's name. */
  role?: string;
  /** Also write the records to this SQLite file. */
  db?: string;
}

export interface FeedbackResult {
  /** One for each item, blocking ones first. */
  records: FailureRecord[];
  /** Earlier records that this call made APPLIED or SUPERSEDED. */
  resolved: FailureRecord[];
  alerts: Alert[];
  guidance: string;
  shortGuidance: string;
  returnTo?: string;
  escalate: boolean;
  escalation?: { report: string; issueUrl?: string };
  /** Blocking feedback, where the settings say that it fails the step. */
  failed: boolean;
  usage?: Usage;
  warnings: string[];
}

/** Failures older than this many are matched by their exact words only. */
const COMPARED = 300;

/** Analyses a validator's feedback, stores it, and says how to retry. */
export function reflectOnFeedback(options: FeedbackOptions): Promise<FeedbackResult> {
  return inCheckout(options, async (session) => {
    const given = feedbackOf(await readInput(options.feedback, FEEDBACK, session), options);
    const db = options.db === undefined ? undefined : outputFile(session, options.db);
    if (options.db !== undefined) requireSqlite(options.db);
    const { engine, chat } = session.models;
    const diagnosed: Parameters<typeof withFeedback>[2][number][] = [];
    for (const item of given.items) diagnosed.push({ ...item, ...(await diagnoseWith(chat, item, given)) });
    const compare = async (known: readonly FailureRecord[]): Promise<Similarity> => {
      const failures = [...known.slice(-COMPARED), ...diagnosed];
      if (!diagnosed.length || failures.length < 2) return () => 0;
      const texts = failures.flatMap(textsOf);
      const compared = new Set(texts);
      const similarity = await engine.compare(texts);
      return (a, b) => (compared.has(a) && compared.has(b) ? similarity(a, b) : 0);
    };
    const foreign = databaseRecords(session, db);
    // The model loads and embeds here, so that the lock is held only briefly.
    await compare(knownRecords(await readOwnLog(session), foreign));

    const { feedback, update, known, escalation } = await changeOwnLog(session, async (lines) => {
      const known = knownRecords(lines, foreign);
      const feedback = { ...given, iteration: iterationOf(given, known) };
      const plain = withFeedback(known, feedback, diagnosed, await compare(known), session.now);
      const escalation = escalationOf(plain, feedback);
      const update = escalation ? markEscalated(plain) : plain;
      if (db && !options.dryRun)
        writeForged(db, update.all.filter((record) => record.feature === feedback.feature).map(rowOf));
      const added = feedback.items.length
        ? update.all.slice(known.length).map((record) => lineOf(record, roleName(options.role ?? record.stage)))
        : passLines(feedback, known, lines, options.role, session.now);
      return { result: { feedback, update, known, escalation }, added, patched: patchesFor(lines, update.all) };
    });

    const { all, current: records } = update;
    if (!records.length && !known.some(({ feature }) => feature === feedback.feature))
      session.logger.warn(`There is no feedback on record for "${feedback.feature}". Check the feature's name.`);
    if (records.length && all.length === known.length && !given.numbered)
      session.logger.warn("This feedback is stored already. If it comes from a new attempt, give its iteration.");
    const alerts = alertsFor(update);
    const bears = (record: FailureRecord) =>
      record.feature === feedback.feature || records.some(({ failure }) => failure === record.failure);
    const earlier = unique(
      all.filter((record) => record.status === "APPLIED" && bears(record)).map(({ lesson }) => lesson),
    ).slice(-5);
    const retry = { feedback, records, alerts, earlier };
    const issueUrl =
      escalation && options.github && !options.dryRun
        ? await ensureEscalationIssue(options.github, escalation, session.logger)
        : undefined;
    return {
      records,
      resolved: all.filter((record, at) => at < known.length && record.status !== known[at]?.status),
      alerts,
      guidance: retryGuidance(retry),
      shortGuidance: shortGuidance(retry),
      returnTo: records[0]?.returnTo,
      escalate: escalation !== undefined,
      escalation: escalation && { report: escalationReport(escalation), issueUrl },
      failed: session.settings.failOnBlocking && records.some(({ severity }) => severity === "blocking"),
      usage: chat?.usage,
      warnings: session.logger.warnings,
    };
  });
}
