import type { Reflection } from "../../domain/reflection.js";
import { DAY_MS } from "../../domain/time.js";
import type { Commit } from "../../git/commits.js";
import { cleanText } from "../../text/clean.js";
import { reflectionOn } from "./lessons.js";
import type { Occasion } from "./occasions.js";
import { type Step, stepsOf } from "./steps.js";

export const MESSAGES_ROLE = "commit-messages";

const SMALL = 3;
/** One call's worth. */
const NEWEST = 300;
/** Notes and playbooks are read elsewhere. */
const NO_CODE = /\.(?:md|mdc|txt|jsonl)$|(?:^|\/)(?:\.playbook-refine|agents)\//;

/** A revert, a later step of a pull request, or a small commit that its author made soon after another. */
function followsUp({ commit, subject, isSquashed }: Step, previous: Commit | undefined): boolean {
  if (commit.files.every((file) => NO_CODE.test(file)) || subject.startsWith("Merge ")) return false;
  if (isSquashed || /^revert\b/i.test(subject)) return true;
  const isSoon = previous?.author === commit.author && Date.parse(commit.date) - Date.parse(previous.date) < DAY_MS;
  return isSoon && commit.files.length <= SMALL && !/^feat/i.test(subject);
}

/** For a model to read: the messages that may tell of a chore which only this repository has. `known` tell of others. */
export function followUpsIn(commits: readonly Commit[], known: readonly Occasion[]): Reflection[] {
  const taken = new Set(known.map(({ commit, subject }) => commit.sha + subject));
  return commits
    .flatMap((commit, at) => stepsOf(commit).filter((step) => followsUp(step, commits[at + 1])))
    .filter(({ commit, subject }) => !taken.has(commit.sha + subject) && cleanText(subject))
    .slice(0, NEWEST)
    .map(({ commit, subject, isSquashed }) => ({
      ...reflectionOn(commit, `message ${subject}`),
      role: MESSAGES_ROLE,
      paths: isSquashed ? [] : commit.files.slice(0, SMALL).map(cleanText),
      statements: [{ kind: "improve", text: cleanText(subject), line: 0, passage: 0 }],
    }));
}
