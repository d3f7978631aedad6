import { closeThread, deleteComment, postComment, setLabels, type Thread } from "../../github/threads.js";
import { noticeBody } from "../../render/notices.js";
import type { News } from "./catch-up.js";
import { attempt } from "./refusals.js";
import type { Remote } from "./remote.js";

const DUPLICATE = noticeBody(["duplicate"], "Two runs opened this proposal at once. The other copy stands.");

/** GitHub has no lock and no idempotency key, so two runs at once can both create a thing. The later copy goes. */
export async function removeDuplicates(remote: Remote, { duplicates, conversations }: News): Promise<void> {
  for (const thread of duplicates.filter(({ open }) => open))
    await attempt(remote, `close the duplicate #${thread.number}`, withdraw(remote, thread));
  for (const id of conversations.flatMap(({ repeats = [] }) => repeats))
    await attempt(remote, "delete a repeated comment", deleteComment(remote.github, id));
}

async function withdraw({ github }: Remote, thread: Thread): Promise<void> {
  await setLabels(github, thread.number, []);
  await closeThread(github, thread, false);
  await postComment(github, thread.number, DUPLICATE);
}
