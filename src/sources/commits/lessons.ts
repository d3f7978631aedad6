import { groupBy, unique, uniqueBy } from "../../domain/collections.js";
import type { PatternFlag } from "../../domain/pattern.js";
import type { Reflection } from "../../domain/reflection.js";
import { DAY_MS } from "../../domain/time.js";
import type { Commit } from "../../git/commits.js";
import { plural } from "../../text/format.js";
import { shortHash } from "../../text/hash.js";
import type { Chore } from "./messages.js";
import type { Occasion } from "./occasions.js";
import { type Facts, isPlainPath, type Worded, WORDINGS } from "./remedies.js";
import { pullOf } from "./steps.js";

export const ORIGIN = { source: "commits", role: "commit-history", format: "commits" };

/** The occasions that one rule would have spared. */
export interface Lesson extends Worded {
  /** Newest first, one for each commit. */
  occasions: Occasion[];
  flag?: PatternFlag;
}

const NOUNS: Record<Chore, string> = {
  format: "the formatting",
  lint: "lint errors",
  types: "type errors",
  generated: "the generated files",
  snapshots: "the tests' recorded output",
  lockfile: "the lock file",
  changelog: "the changelog",
  translations: "the translations",
};

const UNWORDED: PatternFlag = { type: "needs-wording", detail: "the repository defines no command for it" };
const DAYS = 3;

const keyOf = ({ chore, variety }: Occasion) => `${chore} ${variety}`.trim();
const dayOf = ({ date }: Commit): string => date.slice(0, 10);
const daysOf = (occasions: readonly Occasion[]): number => unique(occasions.map(({ commit }) => dayOf(commit))).length;

/** Chores with one command are one lesson. One that was made up for on too few days is kept for the verdicts. */
export function lessonsIn(occasions: readonly Occasion[], facts: Facts): Lesson[] {
  const wordings = new Map<string, Worded | undefined>();
  for (const [key, own] of groupBy(occasions, keyOf))
    wordings.set(key, own[0] && WORDINGS[own[0].chore](own[0].variety, own, facts));
  const wordedOf = (occasion: Occasion) => wordings.get(keyOf(occasion));
  // A changelog that no rule can name is written by a tool.
  const byHand = occasions.filter((each) => wordedOf(each) !== undefined || each.chore !== "changelog");
  const byRemedy = groupBy(byHand, (each) => wordedOf(each)?.remedy.run ?? wordedOf(each)?.rule ?? each.chore);
  return [...byRemedy.values()].flatMap((own): Lesson | [] => {
    const [newest] = own;
    if (!newest) return [];
    const worded = wordedOf(newest);
    const ofAll = (key: "equivalents" | "reads") => unique(own.flatMap((each) => wordedOf(each)?.remedy[key] ?? []));
    return {
      rule: worded?.rule ?? `Mend ${NOUNS[newest.chore]} before you commit.`,
      remedy: {
        ...worded?.remedy,
        chores: unique(own.map(keyOf)),
        equivalents: ofAll("equivalents"),
        reads: ofAll("reads"),
      },
      occasions: uniqueBy(own, ({ commit }) => commit),
      flag: staleness(own, facts) ?? (worded ? undefined : UNWORDED),
    };
  });
}

/** By the newest commit and not by the clock, so that a quiet repository keeps its lessons. */
function staleness(occasions: readonly Occasion[], { commits }: Facts): PatternFlag | undefined {
  const now = Date.parse(commits[0]?.date ?? "");
  const within = (days: number) => occasions.filter(({ commit }) => now - Date.parse(commit.date) <= days * DAY_MS);
  if (!within(183).length) return { type: "stale", detail: "it was not made up for in the last half year of commits" };
  if (daysOf(within(365)) >= DAYS) return undefined;
  return { type: "stale", detail: `it was made up for on fewer than ${DAYS} days in the last year of commits` };
}

/** In our words alone: strangers write commit messages. */
function accountOf({ commit, chore, isSquashed }: Occasion): string {
  const [file = "", ...others] = commit.files;
  const pull = pullOf(commit);
  const squash = `A later commit of ${pull ? `pull request ${pull}` : "a squashed branch"} mended ${NOUNS[chore]}.`;
  const where = !others.length && isPlainPath(file) ? `\`${file}\`` : plural(commit.files.length, "file");
  return isSquashed ? squash : `A follow-up commit mended ${NOUNS[chore]}, in ${where}.`;
}

/** What all reflections on a commit have in common. Its day is the episode. */
export function reflectionOn(commit: Commit, subject: string): Omit<Reflection, "statements"> {
  const id = shortHash(`commit ${commit.sha} ${subject}`);
  const at = new Date(commit.date).toISOString();
  return {
    ...{ id, fingerprint: id, ...ORIGIN, episode: `day-${dayOf(commit)}`, order: 0, cycle: 0, outcome: null },
    ...{ origin: { commit: commit.sha }, observed: { at, stamp: at, commit: commit.sha }, paths: [] },
  };
}

export const reflectionsOf = ({ rule, remedy, occasions, flag }: Lesson): Reflection[] =>
  occasions.map((occasion) => ({
    ...reflectionOn(occasion.commit, keyOf(occasion)),
    paths: remedy.after?.map((glob) => glob.replace(/\*\*$/, "")) ?? [],
    remedy,
    flag,
    statements: [
      { kind: "improve", text: accountOf(occasion), line: 0, passage: 0 },
      { kind: "lesson", text: rule, line: 0, passage: 0, advice: true },
    ],
  }));
