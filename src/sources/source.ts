import type { Amendment } from "../domain/amendment.js";
import type { Evidence, Pattern, PatternFlag } from "../domain/pattern.js";
import type { PullRecord, PullRequest } from "../domain/pull-request.js";
import type { Reflection } from "../domain/reflection.js";
import { type Sides, sidesByTime, type Timeline } from "../evidence/merges.js";
import { type Lookback, type Passage, windowOf } from "../evidence/passages.js";
import type { Settings } from "../settings/schema.js";
import { plural } from "../text/format.js";
import type { Occasion, Reading, Repository } from "./reading.js";

/** Something that yields reflections, with all that is particular to it. `defineSource` has the defaults. */
export interface Source {
  /** In `learnFrom`, and on each of its reflections. Two that share it are told apart by their roles. */
  name: string;
  read: (repository: Repository) => Promise<Reading>;
  /** Whether it is learned from when `learnFrom` is not set. */
  isOnByDefault?: boolean;
  /** Whether the settings have it read although `learnFrom` does not name it. */
  isImplied?: (settings: Settings, learnFrom: readonly string[]) => boolean;
  /** Set if it reads GitHub where it can: whether it has nothing to read without. */
  needsGitHub?: (settings: Settings) => boolean;
  /**
   * Only what `agents` wrote is served to them unapproved. A rule that `we` word from the repository's own facts may be
   * listed for them while it is pending. No word that `anyone` could have written reaches them before a person's yes.
   */
  writtenBy: "agents" | "we" | "anyone";
  /** The one role of all its reflections. Its rules are then for every role. */
  role?: string;
  lessons: Lessons;
  verdicts: Verdicts;
  terms: Terms;
}

/** How its lessons are found and worded. */
export interface Lessons {
  /** The reflections that are searched. */
  window: (reflections: readonly Reflection[], lookback: Lookback) => readonly Reflection[];
  /** For a source that words its own rules: passages with the same advice are one lesson, as sure as this says. */
  confidenceOfOwn?: (passages: readonly Passage[]) => number;
  /** Its lesson is written down wherever a playbook names its remedy, and not followed once it has recurred since. */
  isWrittenIfNamed?: boolean;
  /** With no model's word on them, its passages make no pattern. */
  isForModelOnly?: boolean;
  /** What a retro says where no model has read so many of its reflections. */
  withoutModel?: (count: number) => string;
  comparing?: Comparing;
  /** Why these passages support no proposal. A lesson that needs them to recur is only watched. */
  doubtOf?: (passages: readonly Passage[]) => PatternFlag | undefined;
  /** Gives further reasons to only watch a lesson, the weightiest first. `cycle` is that of the saved state. */
  flagger?: (
    all: readonly Reflection[],
    cycle?: number,
  ) => (passages: readonly Passage[], pattern: Pattern) => PatternFlag[];
  /** In place of the learned confidence, where no model has judged the lesson. */
  confidenceOf?: (passages: readonly Passage[], episodes: number, tightness: number) => number;
  /** Of two reflections of one episode, such a one is the better evidence. */
  isStronger?: (reflection: Reflection) => boolean;
  /** A later reflection that says the opposite holds a lesson back. */
  isReversible?: boolean;
  /** Its words are about one change. Only an order that other episodes give too, and that needs no diff, is a rule. */
  speaksOfDiff?: boolean;
  /** What a model is told of the notes, and a passage as it is shown, if not as a problem and its fix. */
  forModel: { writers: string; episodes: string; noteOf?(passage: Passage): string };
  /** Where notes have replies: a passage once a model has read those. */
  afterReplies?: (passage: Passage, stance: Stance) => Passage;
}

export type Stance = "agreed" | "refused";

/** How its passages are grouped with no model, if not as entries of a log are. */
export interface Comparing {
  isComparable: (reflection: Reflection) => boolean;
  /** All that a passage says, and the part that says what to do. */
  wordingOf: (passage: Passage) => { text: string; advice: string };
  termsOf: (passage: Passage, words: string[]) => string[];
  /** `arePaired` tells whether those at two places in `passages` are alike enough to make a pair. */
  isLesson: (passages: readonly Passage[], quality: number, arePaired: (a: number, b: number) => boolean) => boolean;
}

/** All that was read, for judging a rule. */
export interface Seen {
  /** Of the rule's source. */
  reflections: readonly Reflection[];
  pulls: readonly PullRequest[];
  occasions: readonly Occasion[];
  timeline: Timeline;
}

export interface Verdicts {
  /** The episodes before and after a rule's merge. */
  sidesOf: (rule: Amendment, mergedAt: string | undefined, seen: Seen) => Sides;
  /** What a proposal keeps of its episodes, where they cannot be read for ever. */
  recordOf?: (evidence: readonly Evidence[], pulls: readonly PullRequest[]) => PullRecord;
  /** If it can go quiet: how to say that it has, and how many episodes must hold something else to show otherwise. */
  quiet?: { text: string; leastOthers: number };
}

/** How its evidence is described. */
export interface Terms {
  /** What one episode is called: in full, and in a verdict. */
  episode: string;
  unit: string;
  /** The heading over a column of its words. */
  saying: string;
  /** Why a lesson is proposed. */
  reasonOf: (pattern: Pattern) => string;
  /** The counts before and after a merge, as a sentence without its stop. */
  counts: (before: Count, after: Count) => string;
  /** A line for each piece of evidence, where a list of lessons shows those. */
  sightingOf?: (evidence: Evidence) => string;
}

export interface Count {
  hits: number;
  of: number;
}

type Definition = Pick<Source, "name" | "read"> &
  Partial<Omit<Source, "lessons" | "verdicts" | "terms">> & {
    lessons?: Partial<Lessons>;
    verdicts?: Partial<Verdicts>;
    terms?: Partial<Terms>;
  };

/** A source that says nothing more is untrusted, is grouped as logs are, and is judged by the times of its episodes. */
export function defineSource({ lessons, verdicts, terms, ...given }: Definition): Source {
  const episode = terms?.episode ?? "episode";
  return {
    writtenBy: "anyone",
    ...given,
    lessons: {
      window: windowOf,
      forModel: {
        writers: "The numbered notes come from the work on one repository.",
        episodes: 'The numbered notes come from the work on one repository. Each item of "episodes" is one occasion.',
      },
      ...lessons,
    },
    verdicts: { sidesOf: (_, mergedAt, { reflections }) => sidesByTime(reflections, mergedAt), ...verdicts },
    terms: {
      episode,
      unit: episode,
      saying: "Reflection",
      reasonOf: ({ frequency }) => `This came up in ${plural(frequency, episode)}.`,
      counts: (before, { hits, of }) =>
        `Seen in ${before.hits} of ${plural(before.of, episode)} before, and ${hits ? `in ${hits} of ${of}` : `not seen in ${plural(of, episode)}`} since`,
      ...terms,
    },
  };
}
