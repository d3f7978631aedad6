import { z } from "zod";
import { groupBy } from "../../domain/collections.js";
import { InputError, messageOf } from "../../domain/errors.js";
import type { Logger } from "../../domain/logger.js";
import type { PullRequest } from "../../domain/pull-request.js";
import { actorOf } from "../../github/people.js";
import { REVIEWS_FORMAT } from "../../settings/schema.js";
import { wholeText } from "../../text/encoding.js";
import { plural } from "../../text/format.js";
import { describeIssues } from "../../text/validation.js";
import { matchesSource } from "../logs/discovery.js";
import { refuseOversized } from "../logs/read.js";
import type { Reading, Repository } from "../reading.js";
import { remarksIn } from "./remarks.js";
import { ORIGIN, plainLogin, type ReviewComment, type ReviewThread } from "./thread.js";

const PULL_NUMBER = /\/pulls?\/(\d+)/;

const restComment = z.object({
  id: z.number(),
  in_reply_to_id: z.number().nullish(),
  html_url: z.string().regex(PULL_NUMBER, "must be the address of a comment on a pull request"),
  user: z.object({ login: z.string(), type: z.string().optional() }).nullish(),
  author_association: z.string().optional(),
  body: z.string(),
  created_at: z.string().refine((time) => !Number.isNaN(Date.parse(time)), "must be a time"),
  path: z.string().nullish(),
  diff_hunk: z.string().nullish(),
  line: z.number().nullish(),
  original_line: z.number().nullish(),
  reactions: z.object({ "+1": z.number().default(0), "-1": z.number().default(0) }).nullish(),
});
type RestComment = z.infer<typeof restComment>;

const HOW = 'Save it with: gh api --paginate "repos/OWNER/NAME/pulls/comments?per_page=100"';

/** The review comments in the files that the settings name with `format: github-reviews`. */
export async function readReviewFiles({ worktree, settings, logger }: Repository): Promise<Reading> {
  const named = settings.sources.filter(({ format }) => format === REVIEWS_FORMAT);
  const paths = [...worktree.paths].filter(
    (path) => named.some((source) => matchesSource(source, [path])) && !worktree.links.has(path),
  );
  const byFile = new Map<string, RestComment[]>();
  for (const path of paths) {
    refuseOversized(path, worktree.sizeOf(path), settings);
    byFile.set(path, commentsIn(wholeText((await worktree.read(path)) ?? Buffer.alloc(0), path), path, logger));
  }
  // Pages may be saved as files of their own, so a thread can span two.
  const threads = threadsOf([...byFile.values()].flat());
  const reflections = remarksIn(withoutOwnNotes(threads), settings.reviews);
  const taken = new Set(reflections.map(({ origin }) => ("url" in origin ? origin.url : "")));
  const files = [...byFile].map(([path, comments]) => ({
    path,
    format: REVIEWS_FORMAT,
    entries: comments.filter(({ html_url }) => taken.has(html_url)).length,
  }));
  return { reflections, clock: 0, files, pulls: pullsOf(threads) };
}

/** `gh api --paginate` writes a list for each page, one after the other or, with `--slurp`, in a list. */
function itemsIn(text: string, path: string): unknown[] {
  let pages: unknown[];
  try {
    pages = JSON.parse(
      `[${text.replace(/("[^"\\]*(?:\\.[^"\\]*)*"?)|\]\s*\[/g, (_, string?: string) => string ?? "],[")}]`,
    ) as unknown[];
  } catch (error) {
    throw new InputError(`${path} is not JSON: ${messageOf(error).slice(0, 120)}. ${HOW}`);
  }
  if (!pages.every(Array.isArray)) throw new InputError(`${path} is not a list of review comments. ${HOW}`);
  return pages.flat(2);
}

function commentsIn(text: string, path: string, logger: Logger): RestComment[] {
  const parsed = itemsIn(text, path).map((item) => restComment.safeParse(item));
  const [fault, ...others] = parsed.flatMap(({ error }, at) =>
    error ? [`item ${at + 1}: ${describeIssues(error)}`] : [],
  );
  if (fault !== undefined)
    logger.warn(`${path}: skipped ${plural(1 + others.length, "item")} that GitHub would not give (${fault}). ${HOW}`);
  return parsed.flatMap(({ data }) => data ?? []);
}

/** A file does not tell who can push. Where it does not even tell who belongs, whoever made it has chosen. */
const INSIDERS = [undefined, "OWNER", "MEMBER", "COLLABORATOR"];

function commentOf({ html_url: url, user, author_association, body, created_at }: RestComment): ReviewComment {
  const author = user && {
    login: plainLogin(user.login),
    isBot: actorOf(user).isBot,
    canWrite: INSIDERS.includes(author_association),
  };
  return { url, author: author ?? undefined, body, at: new Date(created_at).toISOString() };
}

function threadsOf(comments: readonly RestComment[]): ReviewThread[] {
  const distinct = [...new Map(comments.map((each) => [each.id, each])).values()].sort((a, b) => a.id - b.id);
  const replies = groupBy(distinct, ({ in_reply_to_id }) => in_reply_to_id ?? undefined);
  return (replies.get(undefined) ?? []).map((first) => ({
    pull: Number(PULL_NUMBER.exec(first.html_url)?.[1]),
    first: commentOf(first),
    replies: (replies.get(first.id) ?? []).map(commentOf),
    path: first.path ?? undefined,
    hunk: first.diff_hunk ?? undefined,
    isOutdated: first.line === null && typeof first.original_line === "number",
    thumbs: { up: first.reactions?.["+1"] ?? 0, down: first.reactions?.["-1"] ?? 0 },
  }));
}

/** The comments do not name the author of their pull request, whose own notes are no review. */
function withoutOwnNotes(threads: readonly ReviewThread[]): ReviewThread[] {
  const opened = groupBy(threads, ({ first }) => first.author?.login);
  return [...groupBy(threads, ({ pull }) => pull)].flatMap(([number, own]) => {
    const author = likelyAuthor(own, (login) => opened.get(login)?.some(({ pull }) => pull !== number) === true);
    return own.filter(({ first }) => first.author?.login !== author);
  });
}

/**
 * The person who is the first to answer in more threads than anyone else. Reviewers answer an author's questions too,
 * so one answer does not make an author of someone who reviews other pull requests.
 */
function likelyAuthor(threads: readonly ReviewThread[], reviewsOthers: (login: string) => boolean): string | undefined {
  const answering = threads.flatMap(
    ({ first, replies }) =>
      replies.find(({ author }) => author?.isBot === false && author.login !== first.author?.login)?.author?.login ??
      [],
  );
  const [most = [], next = []] = [...groupBy(answering, (login) => login).values()].sort((a, b) => b.length - a.length);
  const [login] = most;
  if (login === undefined || most.length === next.length) return undefined;
  return most.length > 1 || !reviewsOthers(login) ? login : undefined;
}

/** A file knows only the pull requests that have a comment, and the first of those stands for the opening. */
function pullsOf(threads: readonly ReviewThread[]): PullRequest[] {
  return [...groupBy(threads, ({ pull }) => pull)].map(([number, own]) => ({
    source: ORIGIN.source,
    number,
    openedAt: own.map(({ first }) => first.at).sort()[0] ?? "",
  }));
}
