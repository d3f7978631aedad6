import type { Plan } from "../../../amendments/plan.js";
import { type Amendment, isPending, madeByComment } from "../../../domain/amendment.js";
import { orRefusal, Refusal } from "../../../github/errors.js";
import { closeThread, createIssue, deleteComment, editThread, postComment } from "../../../github/threads.js";
import { DASHBOARD_LABEL, DASHBOARD_TITLE, dashboardBody, isEmpty, type Outlook } from "../../../render/dashboard.js";
import { DUPLICATE_DASHBOARD, noticeBody } from "../../../render/notices.js";
import { inertMarkdown } from "../../../text/escape.js";
import { MOST_REPLIES } from "../announce.js";
import { readParts, readsTheSame } from "../bodies.js";
import { numbersOf } from "../conversations.js";
import type { Discussion } from "../discussion.js";
import type { Remote } from "../remote.js";
import type { DashboardNews } from "./read.js";

/** Makes the dashboard agree with the saved plan, and answers its commands. True if it was opened. */
export async function publishDashboard(
  remote: Remote,
  news: DashboardNews,
  plan: Plan,
  outlook: Outlook | undefined,
): Promise<boolean> {
  remote.memory.dashboardPublished(news.discussion);
  const write = async <T>(work: Promise<T>): Promise<T | undefined> => {
    const result = await orRefusal(work);
    if (!(result instanceof Refusal)) return result;
    // With a 410 it was deleted, or issues were turned off, since it was read.
    if (result.status === 410) return undefined;
    // A token that is enough for pull requests must go on working.
    const fix = news.discussion?.thread.locked ? "Unlock it" : 'See that the token has "issues: write"';
    remote.logger.warn(`The dashboard cannot be written to (${result.reason}). ${fix}, or set "dashboard: false".`);
    return undefined;
  };
  await write(removeDuplicates(remote, news));
  if (!news.isKept) return false;
  if (!news.discussion) {
    const opened = outlook && (await write(open(remote, plan, outlook)));
    remote.memory.dashboardPublished(opened);
    return opened !== undefined;
  }
  await write(refresh(remote, news.discussion, plan, outlook));
  await write(reply(remote, news.discussion, news.unanswered, plan));
  return false;
}

function viewOf({ memory, url }: Remote, { state }: Plan, outlook: Outlook | undefined, body = "") {
  const numberOf = (amendment: Amendment) => memory.opened.get(amendment.id)?.number ?? numbersOf(amendment).at(-1);
  return { state, numberOf, outlook, kept: readParts(body), repositoryUrl: url };
}

async function open(remote: Remote, plan: Plan, outlook: Outlook): Promise<Discussion | undefined> {
  if (isEmpty(plan.state, outlook)) return undefined;
  const body = dashboardBody(viewOf(remote, plan, outlook));
  const thread = await createIssue(remote.github, { title: DASHBOARD_TITLE, body, labels: [DASHBOARD_LABEL] });
  return { thread, said: new Set() };
}

async function refresh(remote: Remote, { thread }: Discussion, plan: Plan, outlook: Outlook | undefined) {
  const body = dashboardBody(viewOf(remote, plan, outlook, thread.body));
  if (readsTheSame(body, thread.body)) return;
  await editThread(remote.github, thread, { body, ...(!thread.open && { state: "open" }) });
  thread.body = body;
  thread.open = true;
}

async function reply({ github }: Remote, { thread, said }: Discussion, owed: DashboardNews["unanswered"], plan: Plan) {
  const overflow = owed.filter(({ refusal }) => refusal !== undefined).slice(MOST_REPLIES);
  for (const { commentId, refusal } of owed.filter((each) => !overflow.includes(each))) {
    const text = refusal === undefined ? answerTo(commentId, plan) : inertMarkdown(refusal);
    if (text === undefined) continue;
    const dismissal = madeByComment(plan.state, commentId).some(({ dismissed }) => dismissed)
      ? [`dismissed:${commentId}`]
      : [];
    await postComment(github, thread.number, noticeBody([`reply:${commentId}`, ...dismissal], text));
    said.add(`reply:${commentId}`);
  }
}

/** Undefined until the number of each proposal is saved, so that every run would give the same reply. */
function answerTo(commentId: number, { state, answers }: Plan): string | undefined {
  const made = madeByComment(state, commentId);
  if (made.some((each) => isPending(each) && !numbersOf(each).length)) return undefined;
  const stored = made.map((each) => {
    const [number] = numbersOf(each);
    const [own = "", ...refusals] = (each.answers?.[commentId] ?? "").split("\n").map(inertMarkdown);
    return [number === undefined ? own : `${own} See #${number}.`, ...refusals].join("\n\n");
  });
  const refused = answers
    .filter(({ request }) => request.commentId === commentId)
    .map(({ text }) => inertMarkdown(text));
  return (made.length ? stored : refused).join("\n\n");
}

/** A second copy loses its marker, so that it is never taken for the dashboard. */
async function removeDuplicates({ github }: Remote, { duplicates, discussion }: DashboardNews): Promise<void> {
  for (const thread of duplicates) {
    await closeThread(github, thread, false);
    await editThread(github, thread, { body: DUPLICATE_DASHBOARD });
  }
  for (const id of discussion?.repeats?.splice(0) ?? []) await deleteComment(github, id);
}
