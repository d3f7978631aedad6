import type { SkipReason } from "../amendments/checks.js";
import type { RunResult } from "../amendments/run-result.js";
import { groupBy } from "../domain/collections.js";
import { reflectionsAmong } from "../domain/results.js";
import { spansOf } from "../text/code-spans.js";
import { plural } from "../text/format.js";
import { isForeignScript } from "../text/tokens.js";

export interface EmptyRun {
  reflections: number;
  /** Each pattern that was found, with why it was not proposed. */
  skipped: readonly { reason: SkipReason; text: string }[];
  /** Whether a chat model is known to have read the log. */
  hasModel?: boolean;
}

/** Of a shorter log, nobody expects a rule yet. */
const LONG_LOG = 20;
const MOST_CAUSES = 3;

interface Cause {
  reasons: SkipReason[];
  why: string;
  help?: string;
  modelHelps?: boolean;
}

const CAUSES: Cause[] = [
  {
    reasons: ["empty-advice", "not-worth-a-rule"],
    why: "nothing to do differently",
    help: "Ask agents to write down what to do next time, and when.",
  },
  {
    reasons: ["needs-wording"],
    why: "facts or status lines, with no passage that says what to do and stands without the log",
    help: "If one is a real lesson, propose it in your own words.",
    modelHelps: true,
  },
  {
    reasons: ["low-confidence"],
    why: "seen too seldom, or in words too unlike, to be sure",
    help: "Propose one that you agree with, or wait for more entries.",
    modelHelps: true,
  },
  {
    reasons: ["duplicate", "already-applied", "not-followed"],
    why: "a playbook covers it already",
    help: "Where a lesson still comes back, a lint rule, test or hook may hold better than prose.",
  },
  {
    reasons: ["similar"],
    why: "close to another rule, but not in the same words",
    help: "Compare the two lines, and propose the lesson if it says something else.",
  },
  {
    reasons: ["stale", "missing-files", "reversed"],
    why: "out of date",
    help: "One that comes back is taken up again.",
  },
  { reasons: ["rejected-for-good", "cooldown", "no-new-evidence", "inverts-rejection"], why: "turned down before" },
  {
    reasons: ["unconfirmed"],
    why: "voted down, refused, or answered with no sign of a change",
    help: "Propose one that you agree with.",
  },
  {
    reasons: ["failed-checks"],
    why: "the model's rule does not follow from its entries, as far as their words show",
    help: "Propose one that you agree with.",
  },
  { reasons: ["contradiction"], why: "at odds with another rule", help: "Decide which of the two holds." },
  { reasons: ["unsafe"], why: "held back as unsafe" },
  { reasons: ["budget"], why: "no room in the playbook", help: 'Retire a rule, or raise "budgetBytes".' },
  { reasons: ["no-playbook"], why: "no playbook to write to", help: 'Name one under "playbooks".' },
  {
    reasons: ["already-pending", "pending-cap", "role-cap"],
    why: "waiting on other proposals",
    help: "Decide on those first.",
  },
];

/** Why a long log gave no proposal, and what would help: a sentence or two for each cause, the commonest first. */
export function whyNothing({ reflections, skipped, hasModel = false }: EmptyRun): string[] {
  if (reflections < LONG_LOG) return [];
  if (!skipped.length) return [`No lesson recurs in three episodes. ${whatFindsRepeats(hasModel)}`];
  const causes = [...groupBy(skipped, ({ reason }) => CAUSES.find(({ reasons }) => reasons.includes(reason)))]
    .flatMap(([cause, own]) => (cause ? [{ ...cause, count: own.length }] : []))
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_CAUSES);
  const lines = causes.map(({ count, why, help = "" }) =>
    `${count} of ${plural(skipped.length, "pattern")}: ${why}. ${help}`.trim(),
  );
  if (hasModel) return lines;
  if (!isEnglish(skipped.map(({ text }) => text).join(" ")))
    return ["The log does not seem to be in English, and without a chat model only English is judged well.", ...lines];
  const byModel = "With a chat model set up, a retro can tell a lesson from a fact and word it.";
  return causes.some(({ modelHelps }) => modelHelps) ? [...lines, byModel] : lines;
}

export const whatFindsRepeats = (hasModel: boolean): string =>
  `Entries that say what to do next time recur more than accounts of what was done.${hasModel ? "" : " Without a chat model, repeats in very different words, or not in English, are often missed."}`;

/** For a retro that leaves a person nothing to review. */
export function whyRunGaveNothing({ engine, pending, proposed, read, skipped, usage }: RunResult): string[] {
  if (engine === undefined || pending.length || proposed.length) return [];
  return whyNothing({ reflections: reflectionsAmong(read), skipped, hasModel: usage !== undefined });
}

const ENGLISH = new Set("the to and of is are for with when not that it be on before after from use".split(" "));

/** Even terse English has one of its commonest words in every twenty. Of a few words, nothing can be told. */
function isEnglish(text: string): boolean {
  const prose = spansOf(text)
    .map((span) => (span.code ? " " : span.text.toLowerCase()))
    .join("");
  const words = prose.match(/\p{L}+/gu) ?? [];
  if (isForeignScript(prose)) return false;
  return words.length < 30 || words.filter((word) => ENGLISH.has(word)).length * 20 >= words.length;
}
