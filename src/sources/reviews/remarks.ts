import { episodeOfPull, PULL_SOURCES, type RemarkFacts } from "../../domain/pull-request.js";
import type { Reflection, Statement } from "../../domain/reflection.js";
import type { Settings } from "../../settings/schema.js";
import { cleanText, redact } from "../../text/clean.js";
import { sentencesOf } from "../../text/code-spans.js";
import { truncate } from "../../text/format.js";
import { shortHash } from "../../text/hash.js";
import { withoutHedges } from "../../text/hedges.js";
import { tokensOf } from "../../text/tokens.js";
import { withoutBoilerplate } from "./boilerplate.js";
import { citationIn } from "./citations.js";
import { isCourtesy, isPraise, wantsSomething } from "./courtesy.js";
import { ADDRESSED_NOTE, fateOf } from "./fate.js";
import { type Paragraph, visibleText } from "./markup.js";
import type { ReviewThread } from "./thread.js";
import { trustedThreads } from "./trust.js";

const LONGEST = { body: 65_536, text: 1200, code: 240 };
const HUNK_LINES = 4;

interface Comment {
  thread: ReviewThread;
  author: string;
  paragraphs: Paragraph[];
  suggestion?: string;
}

/** What trusted reviewers asked for and nobody refused, oldest first. `order` and `cycle` are yet to be given. */
export function remarksIn(threads: readonly ReviewThread[], settings: Settings["reviews"]): Reflection[] {
  const comments = trustedThreads(threads, settings).map((thread) => {
    const { body, author } = thread.first;
    const text = redact(body.slice(0, LONGEST.body)).replace(ADDRESSED_NOTE, "");
    return { thread, author: author?.login ?? "", ...visibleText(text) };
  });
  return withoutBoilerplate(comments)
    .flatMap((comment) => reflectionOf(comment) ?? [])
    .sort((a, b) => Date.parse(a.observed.at ?? "") - Date.parse(b.observed.at ?? ""));
}

function reflectionOf({ thread, author, paragraphs, suggestion }: Comment): Reflection | undefined {
  const fate = fateOf(thread);
  if (fate === "disputed") return undefined;
  const citing = paragraphs.map((each) => ({ ...each, ...citationIn(each.text) }));
  const said = statementsIn(citing, thread.isSummary === true);
  const code = excerpt(suggestion);
  if (!said.length && !code) return undefined;

  const cited = citing.flatMap(({ cites }) => cites ?? []);
  const remark: RemarkFacts = {
    asks:
      Boolean(code) ||
      fate === "acted-on" ||
      paragraphs.some(({ text, isTitle }) => isTitle || sentencesOf(text).some(wantsSomething)),
    actedOn: fate === "acted-on" || undefined,
    cites: cited.find(Boolean) ?? (cited.length || thread.citesInstructions ? "" : undefined),
    hunk: excerpt(thread.hunk?.split("\n").slice(-HUNK_LINES).join("\n")),
    suggestion: code,
    wordless: withoutHedges(said.flatMap(({ text }) => tokensOf(text))).length < 2 || undefined,
  };
  const { url, at } = thread.first;
  // From the comment's own id, which stays when the repository is renamed or the comment is edited.
  const id = shortHash(`review ${url.slice(url.lastIndexOf("#") + 1)}`);
  return {
    id,
    fingerprint: id,
    ...PULL_SOURCES.reviews,
    episode: episodeOfPull(thread.pull),
    pull: thread.pull,
    order: 0,
    cycle: 0,
    outcome: null,
    origin: { url, author: cleanText(author) },
    observed: { at, stamp: at },
    paths: thread.path === undefined ? [] : [cleanText(thread.path)],
    statements: said.length ? said : [statement("A suggested change, with no words.")],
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

const statement = (text: string, advice?: boolean): Statement => ({
  kind: "improve",
  text: truncate(cleanText(text), LONGEST.text),
  line: 0,
  passage: 0,
  advice,
});

/** A title says what is asked, and the rest why. Of a whole review's text, only what it asks for is taken. */
function statementsIn(paragraphs: readonly Paragraph[], isSummary: boolean): Statement[] {
  const sentencesIn = (some: readonly Paragraph[]) => some.flatMap(({ text }) => sentencesOf(text));
  const all = sentencesIn(paragraphs);
  if (isPraise(all[0] ?? "") && !all.some(wantsSomething)) return [];
  const [first, ...rest] = paragraphs;
  const title = first?.isTitle && !isSummary ? first.text : undefined;
  const text = (title === undefined ? all : sentencesIn(rest))
    .filter((each) => !isCourtesy(each) && (!isSummary || wantsSomething(each)))
    .join(" ");
  const body = text ? [statement(text, title === undefined)] : [];
  return title === undefined ? body : [...body, statement(title, true)];
}
