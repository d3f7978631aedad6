import type { Logger } from "../../domain/logger.js";
import type { PullRequest } from "../../domain/pull-request.js";
import type { GitHub } from "../../github/client.js";
import type { Stop } from "../../github/pages.js";
import type {
  CopilotSource,
  RawComment,
  RawPull,
  RawReactions,
  RawReview,
  RawThread,
} from "../../github/review-queries.js";
import { type FetchedReviews, fetchReviews, type ReviewedPull } from "../../github/reviews.js";
import type { Settings } from "../../settings/schema.js";
import { plural } from "../../text/format.js";
import { pullFilter } from "../pull-filter.js";
import { isPassing, type Reading } from "../reading.js";
import { remarksIn } from "./remarks.js";
import { GHOST, ORIGIN, plainLogin, type ReviewComment, type ReviewThread } from "./thread.js";

/** What reviewers asked for on the repository's newest pull requests. */
export async function readReviews(github: GitHub, settings: Settings, logger: Logger): Promise<Reading> {
  const takes = pullFilter(settings.pullRequests);
  const isWanted = ({ author, headRefName }: Pick<RawPull, "author" | "headRefName">) =>
    takes(author?.login ?? "", headRefName);
  const { newest } = settings.pullRequests;
  const fetched = await fetchReviews(github, newest, isWanted);
  const wanted = fetched.pulls.filter(isWanted);
  const reflections = remarksIn(wanted.flatMap(threadsOf), settings.reviews);
  if (fetched.stop) logger.warn(faultText(fetched, fetched.stop));
  return {
    reflections,
    clock: 0,
    files: [],
    pulls: wanted.filter(wasReviewed).map(pullOf),
    coverage: [coverageText(fetched, wanted, newest, reflections.length)],
    // A gap among what was read may be there every time, and must not hold the rest up.
    isCutShort: fetched.stop?.isOutage === true || (isPassing(fetched.stop) && !fetched.pulls.length),
  };
}

/** One that nobody has looked at says nothing of whether a remark has stopped, and a bot's may be merged unseen. */
const wasReviewed = ({ isWhole, merged, author, threads, reviews }: ReviewedPull) =>
  isWhole && (threads.length > 0 || reviews.length > 0 || (merged && author?.__typename !== "Bot"));

const pullOf = ({ number, createdAt }: ReviewedPull): PullRequest => ({
  source: ORIGIN.source,
  number,
  openedAt: createdAt,
});

function commentOf({ url, body, createdAt, author }: RawComment | RawReview, canWrite = false): ReviewComment {
  const who = author && { login: plainLogin(author.login), isBot: author.__typename === "Bot", canWrite };
  return { url, body, at: createdAt, author: who ?? undefined };
}

const inThread = (comment: RawComment) => commentOf(comment, comment.pullRequestReview?.authorCanPushToRepository);

/** A comment is hidden as resolved or outdated, or else as spam, abuse, a duplicate or off topic. */
const isHiddenAsBad = (reason: string | null) => reason !== null && !/^(?:resolved|outdated)$/i.test(reason);

function thumbsOf({ reactionGroups }: RawReactions): ReviewThread["thumbs"] {
  const count = (kind: string) => reactionGroups?.find(({ content }) => content === kind)?.reactors.totalCount ?? 0;
  return { up: count("THUMBS_UP"), down: count("THUMBS_DOWN") };
}

function threadsOf({ number: pull, author, threads, reviews }: ReviewedPull): ReviewThread[] {
  const on = { pull, pullAuthor: plainLogin(author?.login ?? GHOST) };
  const summaries = reviews.flatMap((review) =>
    review.body && !["PENDING", "DISMISSED"].includes(review.state) && !isHiddenAsBad(review.minimizedReason)
      ? {
          ...on,
          first: commentOf(review, review.authorCanPushToRepository),
          replies: [],
          thumbs: thumbsOf(review),
          isSummary: true,
          approves: review.state === "APPROVED",
        }
      : [],
  );
  return [...threads.flatMap((thread) => threadOf(thread, on) ?? []), ...summaries];
}

function threadOf(
  { opening, ending, path, isOutdated, resolutionReason }: RawThread,
  on: Pick<ReviewThread, "pull" | "pullAuthor">,
): ReviewThread | undefined {
  const first = opening.nodes?.[0];
  if (!first || first.state === "PENDING" || isHiddenAsBad(first.minimizedReason)) return undefined;
  const replies = (ending.nodes ?? []).flatMap((each) => (each && each.url !== first.url ? inThread(each) : []));
  return {
    ...on,
    first: inThread(first),
    replies,
    hasUnreadReplies: ending.totalCount > 1 + replies.length,
    thumbs: thumbsOf(first),
    path,
    hunk: first.diffHunk,
    isOutdated,
    resolution: resolutionReason ? (resolutionReason === "ADDRESSED" ? "addressed" : "dismissed") : undefined,
    promptedBy: promptersAmong(first.copilotCodeReviewSources),
  };
}

/** Beside a skill or an MCP server, instructions only contributed, and the rule may be in neither. */
const promptersAmong = (sources: readonly CopilotSource[] = []): string[] =>
  sources.every(({ kind }) => kind === "CUSTOM_INSTRUCTIONS") ? sources.flatMap(({ path }) => path ?? []) : [];

function faultText({ pulls }: FetchedReviews, { kind, reason }: Stop): string {
  const fix = kind === "refused" ? 'Check that the token has "pull-requests: read".' : "The next retro asks again.";
  return `Reviews ${pulls.length ? "were read only in part" : "could not be read"} (${reason}). ${fix}`;
}

function coverageText(
  { pulls, total }: FetchedReviews,
  wanted: readonly ReviewedPull[],
  newest: number,
  remarks: number,
): string {
  if (total === undefined) return "Reviews: none could be read.";
  const window = Math.min(total, newest);
  const inPart = wanted.filter(({ isWhole }) => !isWhole).length;
  const long = wanted.flatMap(threadsOf).filter(({ hasUnreadReplies }) => hasUnreadReplies).length;
  const unread = [
    window > pulls.length && `${window - pulls.length} of the newest ${plural(window, "pull request")}`,
    total > window && plural(total - window, "other pull request"),
    inPart > 0 && `some threads or reviews of ${plural(inPart, "pull request")}`,
    long > 0 && `the first replies in ${plural(long, "long thread")}`,
  ].filter(Boolean);
  const read = `Reviews: ${plural(remarks, "remark")} from ${plural(wanted.length, "pull request")}.`;
  return unread.length ? `${read} Left unread: ${unread.join("; ")}.` : read;
}
