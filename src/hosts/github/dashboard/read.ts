import { parseCommands, requestIn } from "../../../amendments/commands.js";
import { madeByComment, type State } from "../../../domain/amendment.js";
import type { LessonRequest } from "../../../domain/request.js";
import { orRefusal, Refusal } from "../../../github/errors.js";
import { type Thread, whoClosed } from "../../../github/threads.js";
import { DASHBOARD_USAGE } from "../../../render/notices.js";
import type { Settings } from "../../../settings/schema.js";
import { whyVoid } from "../authority.js";
import { loadComments } from "../conversations.js";
import { couldNot } from "../refusals.js";
import type { Discussion } from "../discussion.js";
import type { Remote } from "../remote.js";
import { findDashboards } from "./find.js";

export interface DashboardNews {
  /** False if it is turned off, or a person closed it. */
  isKept: boolean;
  discussion?: Discussion;
  /** Open second copies. */
  duplicates: Thread[];
  /** The commands that have no reply. Without a refusal, the answer comes from the plan or the state. */
  unanswered: { commentId: number; refusal?: string }[];
  requests: LessonRequest[];
}

const NOTHING: DashboardNews = { isKept: false, duplicates: [], unanswered: [], requests: [] };

/** Finds the dashboard and the commands on it. It does not rely on the event: runs get cancelled. */
export async function readDashboard(remote: Remote, state: State, settings: Settings): Promise<DashboardNews> {
  if (!settings.dashboard || !remote.hasIssues) return NOTHING;
  const news = await orRefusal(findNews(remote, state, settings));
  if (!(news instanceof Refusal)) return news;
  remote.logger.warn(couldNot("read the dashboard", news));
  return NOTHING;
}

async function findNews(remote: Remote, state: State, settings: Settings): Promise<DashboardNews> {
  const [thread, ...copies] = await findDashboards(remote, state.dashboard);
  if (!thread) return { ...NOTHING, isKept: true };
  const known = remote.memory.published?.dashboard;
  const discussion = known?.thread === thread ? known : { thread, said: new Set<string>() };
  const news = { ...NOTHING, discussion, duplicates: copies.filter(({ open }) => open) };
  // A stale bot closes whatever is quiet, which is no one's wish to be rid of it.
  if (!thread.open && !(await whoClosed(remote.github, thread)).isBot) return news;
  // A list may not count the comment that started this run yet.
  if (thread.number === remote.trigger?.number) thread.commentCount = undefined;
  await loadComments(remote, [discussion]);
  return { ...news, isKept: true, ...(await readCommands(remote, discussion, state, settings)) };
}

async function readCommands(remote: Remote, { comments = [], said }: Discussion, state: State, settings: Settings) {
  const unanswered: DashboardNews["unanswered"] = [];
  const requests: LessonRequest[] = [];
  for (const comment of comments) {
    const { id: commentId, author, createdAt: at } = comment;
    const commands = parseCommands(comment.body);
    if (!commands.length) continue;
    const asked = commands.flatMap((command) => requestIn(command, { by: author.login, at, commentId }) ?? []);
    const carriedOut = madeByComment(state, commentId).length > 0;
    if (said.has(`reply:${commentId}`)) {
      // A dismissal that we confirmed after the state's last save, and that it lacks, was lost with a newer state.
      const isLost = said.has(`dismissed:${commentId}`) && !carriedOut && at >= (state.caughtUpTo ?? "");
      if (isLost && !remote.memory.published && !(await whyVoid(remote, settings, comment)))
        requests.push(...asked.filter(({ type }) => type === "dismiss"));
      continue;
    }
    // A later round of the same run only gives the replies that waited for a proposal's number.
    if (remote.memory.published) {
      if (carriedOut) unanswered.push({ commentId });
      continue;
    }
    const refusal = carriedOut
      ? undefined
      : ((await whyVoid(remote, settings, comment)) ??
        (asked.length === commands.length ? undefined : DASHBOARD_USAGE));
    unanswered.push({ commentId, refusal });
    // One that was carried out counts too: its run may have died before it took the lesson off the list.
    if (!refusal) requests.push(...asked);
  }
  return { unanswered, requests };
}
