import { mean, unique } from "../../domain/collections.js";
import type { PatternFlag } from "../../domain/pattern.js";
import type { RemarkFacts } from "../../domain/pull-request.js";
import type { Passage } from "../../evidence/passages.js";
import { plural, truncate } from "../../text/format.js";
import type { Lessons, Stance } from "../source.js";
import { comparing } from "./comparing.js";

/** More than the newest 300 pull requests usually have. An export of years is cut to this. */
const NEWEST_REMARKS = 1500;
/** A lesson is stale if it was raised on none of the last so many pull requests that have a remark. */
const RECENT_PULLS = 100;

export const lessons: Lessons = {
  window: (remarks, lookback) => (lookback === "all" ? remarks : remarks.slice(-(lookback ?? NEWEST_REMARKS))),
  comparing,
  doubtOf,
  afterReplies,
  withoutModel: (count) =>
    `Read ${plural(count, "review remark")} with no model, and finding their lessons needs one. To turn one on in the workflow: playbook-refine init --copilot`,
  flagger(remarks) {
    const recent = new Set(unique(remarks.map(({ pull }) => pull).reverse()).slice(0, RECENT_PULLS));
    const stale = { type: "stale", detail: `none of the last ${RECENT_PULLS} reviewed pull requests had it` } as const;
    return (passages, { evidence }) => [
      ...notFollowed(passages),
      ...(evidence.some(({ pull }) => recent.has(pull)) ? [] : [stale]),
    ];
  },
  // Three pull requests are enough if the remarks are nearly the same, or if they were acted on.
  confidenceOf(passages, pulls, tightness) {
    const actedOn = mean(passages.map(({ reflection }) => Number(reflection.remark?.actedOn === true)));
    return (0.55 + 0.06 * Math.min(6, pulls)) * (0.8 + 0.2 * tightness) + 0.09 * actedOn;
  },
  isStronger: ({ remark }) => remark?.actedOn === true,
  speaksOfDiff: true,
  forModel: {
    writers: "Reviewers wrote the numbered notes on pull requests.",
    episodes: `Reviewers wrote the numbered notes on the pull requests of one repository, and coding agents are to be spared hearing them again. Each item of "episodes" is one pull request; "seen" means that it stands for that many. A note names its file, and may show the CODE that it is about, the reviewer's SUGGESTION, and what followed: a REPLY, or the REVIEWER again. Take a rule only from the remarks, never from what followed. A remark is about the code at hand, and often put as a question: its lesson is the habit that would have made it needless. Notes that only explain or discuss teach nothing, and one that was acted on weighs more.`,
    noteOf,
  },
};

/** What a model read in the replies settles an answer, and outweighs changed lines. Thumbs down stand. */
function afterReplies(passage: Passage, stance: Stance): Passage {
  const { remark } = passage.reflection;
  if (!remark?.replies || remark.doubt === "voted-down") return passage;
  const fate = stance === "agreed" ? { doubt: undefined } : { doubt: stance, actedOn: undefined };
  return { ...passage, reflection: { ...passage.reflection, remark: { ...remark, ...fate } } };
}

function doubtOf(passages: readonly Passage[]): PatternFlag | undefined {
  const pullsWith = (doubt: RemarkFacts["doubt"]) =>
    unique(passages.flatMap(({ reflection }) => (reflection.remark?.doubt === doubt ? [reflection.pull] : []))).length;
  const [refused, answered, votedDown] = [pullsWith("refused"), pullsWith("answered"), pullsWith("voted-down")];
  const reasons = [
    refused > 0 && `on ${plural(refused, "pull request")} it was refused`,
    answered > 0 && `on ${plural(answered, "pull request")} it was answered, and nothing shows that it was acted on`,
    votedDown > 0 && `on ${plural(votedDown, "pull request")} it got more thumbs down than up`,
  ];
  return refused + answered + votedDown
    ? { type: "unconfirmed", detail: reasons.filter(Boolean).join("; ") }
    : undefined;
}

/** Reviewers need not cite a rule each time. Once in a large group may be a remark that strayed into it. */
function notFollowed(passages: readonly Passage[]): PatternFlag[] {
  const cited = passages.flatMap(({ reflection: { remark } }) => remark?.cites ?? (remark?.appeals ? "" : []));
  if (cited.length * 5 < passages.length) return [];
  const quoted = cited.findLast(Boolean);
  const rule = quoted ? ` ("${truncate(quoted, 120)}")` : "";
  const detail = `reviewers cite a rule that is written already${rule}; a copy would not help`;
  return [{ type: "not-followed", detail }];
}

const LONGEST_NOTE = 600;
/** A remark this long says what it is about without its hunk. */
const SPEAKS_FOR_ITSELF = 240;

/** A reviewer's words with the file, and with the code: the lesson is often only there. */
function noteOf({ reflection: { paths, remark }, text: words }: Passage): string {
  return [
    paths.length > 0 && `[${paths.join()}]`,
    truncate(words, LONGEST_NOTE),
    remark?.hunk && words.length < SPEAKS_FOR_ITSELF && `CODE: ${remark.hunk}`,
    remark?.suggestion && words.length < 2 * SPEAKS_FOR_ITSELF && `SUGGESTION: ${remark.suggestion}`,
    remark?.actedOn && "(acted on)",
    ...(remark?.replies ?? []).map(({ by, text }) => `${by === "reviewer" ? "REVIEWER" : "REPLY"}: ${text}`),
  ]
    .filter(Boolean)
    .join(" ");
}
