import type { Commit } from "../../git/commits.js";

/** A commit as its author made it. A squash keeps only its subject, as a line of the body. */
export interface Step {
  commit: Commit;
  subject: string;
  /** If so, the commit's files are those of a whole pull request. */
  isSquashed: boolean;
}

const PULL = /\s*\(#(\d+)\)$/;
const AUTOMATION = /\[bot\]|\b(?:dependabot|renovate|github-actions|weblate|crowdin|bot)\b/i;
/** They have bots' accounts, and forget as people do. */
const CODING_AGENT = /copilot|claude|codex|cursor|devin|jules/i;
const LONGEST_SUBJECT = 200;

export const subjectOf = ({ message }: Commit): string => message.split("\n", 1).join().trim();
export const pullOf = (commit: Commit): string | undefined => PULL.exec(subjectOf(commit).slice(-20))?.[1];
/** A workflow often commits in the name of whoever set it off. */
export const isByBot = ({ author, committer = "" }: Pick<Commit, "author"> & Partial<Commit>): boolean =>
  (AUTOMATION.test(author) || committer.startsWith("github-actions")) && !CODING_AGENT.test(author);

/** GitHub sets them apart by blank lines, unlike the items of a list in a message. */
function squashedIn({ message }: Commit): string[] {
  const paragraphs = message.split(/\r?\n\s*\n/).slice(1);
  return paragraphs.flatMap((paragraph) => /^\* (.+)$/.exec(paragraph.trim())?.[1] ?? []);
}

/** What may have made up for something: a commit of its own, or any but the first of a squashed pull request. */
export function stepsOf(commit: Commit): Step[] {
  if (!commit.files.length || isByBot(commit)) return [];
  const squashed = squashedIn(commit);
  const isSquashed = squashed.length > 1;
  // A release's squash repeats pull requests that are in history already.
  if (isSquashed && squashed.filter((line) => PULL.test(line.slice(-20))).length > 1) return [];
  return (isSquashed ? squashed.slice(1) : [subjectOf(commit)])
    .filter((subject) => subject.length <= LONGEST_SUBJECT)
    .map((subject) => ({ commit, subject: subject.replace(PULL, ""), isSquashed }));
}

const ENOUGH_TO_TELL = 20;

/** Whether pull requests are squashed to their titles, so that what happened within one is lost. */
export function keepsOnlyTitles(commits: readonly Commit[]): boolean {
  const own = commits.filter((commit) => !commit.isMerge && !isByBot(commit));
  const squashes = own.filter(pullOf);
  const withSteps = squashes.filter((commit) => squashedIn(commit).length > 1);
  return own.length >= ENOUGH_TO_TELL && squashes.length >= 0.8 * own.length && withSteps.length < 0.03 * own.length;
}
