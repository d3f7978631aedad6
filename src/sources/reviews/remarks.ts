import { episodeOfPull, type RemarkFacts } from "../../domain/pull-request.js";
import type { Reflection } from "../../domain/reflection.js";
import { REVIEWS_FORMAT, type Settings } from "../../settings/schema.js";
import { cleanText, redact } from "../../text/clean.js";
import { truncate } from "../../text/format.js";
import { shortHash } from "../../text/hash.js";
import { withoutHedges } from "./hedges.js";
import { withoutPrivate } from "../../text/private.js";
import { tokensOf } from "../../text/tokens.js";
import { withoutBoilerplate } from "./boilerplate.js";
import { citationIn, withFormulas } from "./citations.js";
import { fateOf, repliesIn } from "./fate.js";
import { type Paragraph, visibleText } from "./markup.js";
import { statementOf, statementsIn } from "./statements.js";
import { ORIGIN, type ReviewThread } from "./thread.js";
import { trustedThreads } from "./trust.js";

const LONGEST = { body: 65_536, code: 240 };
const HUNK_LINES = 4;

interface Comment {
  thread: ReviewThread;
  author: string;
  isBot: boolean;
  paragraphs: Paragraph[];
  suggestion?: string;
  namesRules?: boolean;
}

/** What trusted reviewers asked for and nobody dismissed, oldest first. `order` and `cycle` are yet to be given. */
export function remarksIn(threads: readonly ReviewThread[], settings: Settings["reviews"]): Reflection[] {
  const comments = trustedThreads(threads, settings).map((thread) => {
    const { body, author } = thread.first;
    const participants = [thread.pullAuthor, ...thread.replies.map((reply) => reply.author?.login)];
    const visible = visibleText(
      redact(body.slice(0, LONGEST.body)),
      participants.flatMap((login) => login ?? []),
    );
    return { thread, author: author?.login ?? "", isBot: author?.isBot === true, ...visible };
  });
  return withFormulas(withoutBoilerplate(comments))
    .flatMap((comment) => reflectionOf(comment) ?? [])
    .sort((a, b) => Date.parse(a.observed.at ?? "") - Date.parse(b.observed.at ?? ""));
}

function reflectionOf({ thread, author, paragraphs, suggestion, namesRules }: Comment): Reflection | undefined {
  if (thread.resolution === "dismissed") return undefined;
  const said = statementsIn(paragraphs, thread.isSummary === true);
  const code = excerpt(suggestion);
  const wordless = withoutHedges(paragraphs.flatMap(({ text }) => tokensOf(text))).length < 2;
  // A model can learn from "Why?" beside its code, but the text of a review has none.
  if (!code && (!said.length || (wordless && thread.isSummary))) return undefined;

  const remark: RemarkFacts = {
    asks: thread.approves !== true,
    ...fateOf(thread),
    replies: repliesIn(thread),
    ...citationIn(paragraphs, thread, namesRules === true),
    hunk: excerpt(
      withoutPrivate(thread.hunk ?? "")
        .split("\n")
        .slice(-HUNK_LINES)
        .join("\n"),
    ),
    suggestion: code,
    wordless: wordless || undefined,
  };
  const { url, at } = thread.first;
  // From the comment's own id, which stays when the repository is renamed or the comment is edited.
  const id = shortHash(`review ${url.slice(url.lastIndexOf("#") + 1)}`);
  return {
    id,
    fingerprint: id,
    ...ORIGIN,
    format: REVIEWS_FORMAT,
    leadsTellSubject: true,
    episode: episodeOfPull(thread.pull),
    pull: thread.pull,
    order: 0,
    cycle: 0,
    outcome: null,
    origin: { url, author: cleanText(author) },
    observed: { at, stamp: at },
    paths: thread.path === undefined ? [] : [cleanText(thread.path)],
    statements: said.length ? said : [statementOf({ text: "A suggested change, with no words." })],
    remark,
  };
}

const excerpt = (code: string | undefined) =>
  code?.trim()
    ? truncate(
        redact(code)
          .replace(/[^\S\n]+/g, " ")
          .trim(),
        LONGEST.code,
      )
    : undefined;
