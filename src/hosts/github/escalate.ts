import type { Escalation } from "../../coaching/feedback/alerts.js";
import type { Logger } from "../../domain/logger.js";
import { connect, type GitHubOptions } from "../../github/client.js";
import { writeAccess } from "../../github/people.js";
import { createIssue, listThreads } from "../../github/threads.js";
import { ESCALATION_LABEL, escalationMarker, escalationReport, escalationTitle } from "../../render/escalation.js";
import { REVIEW_LABEL } from "../../render/proposal.js";

/** Opens the feature's one escalation issue, or finds it, and gives its URL. */
export async function ensureEscalationIssue(
  options: GitHubOptions,
  escalation: Escalation,
  logger: Logger,
): Promise<string> {
  const github = await connect(options, logger);
  const hasWriteAccess = writeAccess(github);
  const marker = escalationMarker(escalation);
  // The label finds it even if the log was not kept between runs; the first page, even if the label was taken off.
  const threads = [
    ...(await listThreads(github, { labels: ESCALATION_LABEL }, () => false)),
    ...(await listThreads(github, {}, () => true)),
  ];
  for (const { body, author, url } of threads) {
    if (body.startsWith(marker) && (author.isBot || (await hasWriteAccess(author)))) return url;
  }
  const issue = {
    title: escalationTitle(escalation),
    body: `${marker}\n${escalationReport(escalation)}`,
    labels: [ESCALATION_LABEL, REVIEW_LABEL],
  };
  return (await createIssue(github, issue)).url;
}
