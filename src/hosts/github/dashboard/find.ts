import type { DashboardRecord } from "../../../domain/amendment.js";
import { uniqueBy } from "../../../domain/collections.js";
import { getThread, listThreads, type Thread } from "../../../github/threads.js";
import { DASHBOARD_LABEL } from "../../../render/dashboard.js";
import { DASHBOARD_MARKER } from "../../../render/markers.js";
import { isTrusted } from "../authority.js";
import type { Remote } from "../remote.js";

const isMarked = ({ isPull, body }: Thread) => !isPull && body.startsWith(DASHBOARD_MARKER);

/** A state that was copied from another repository names someone else's issue, which we must not write over. */
const isRecorded = (thread: Thread, { openedBy }: DashboardRecord) =>
  thread.author.login === openedBy && (isMarked(thread) || (!thread.isPull && thread.labels.includes(DASHBOARD_LABEL)));

/**
 * The dashboard, and after it any copies from two runs at once. The label mostly brings all in one request. Where it
 * was taken off, the state has the number; and if the run that opened it died first, it is among the newest issues.
 */
export async function findDashboards(remote: Remote, record: DashboardRecord | undefined): Promise<Thread[]> {
  const { github } = remote;
  const { published } = remote.memory;
  const own = published?.dashboard ? [published.dashboard.thread] : [];
  const listed = published ? own : await listThreads(github, { labels: DASHBOARD_LABEL }, () => false);
  const named =
    record &&
    (listed.find(({ number }) => number === record.issueNumber) ??
      (await getThread(github, record.issueNumber, false)));
  const found = record && named && isRecorded(named, record) ? [named] : [];
  const newest = found.length || published ? [] : await listThreads(github, {}, () => true);
  const others = uniqueBy([...listed, ...newest], ({ number }) => number)
    .filter((thread) => thread.number !== found[0]?.number && isMarked(thread))
    .sort((a, b) => a.number - b.number);
  for (const thread of others) if (own.includes(thread) || (await isTrusted(remote, thread.author))) found.push(thread);
  return found;
}
