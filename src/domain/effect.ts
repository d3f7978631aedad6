export const VERDICTS = ["too-early", "harmful", "working", "ignored", "unclear"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** What the roles concerned wrote on one side of a rule's merge. */
export interface Tally {
  /** Episodes, whatever the name says. */
  reflections: number;
  /** Those in which the lesson was learned again. */
  recurrences: number;
  /** Those that hold another mistake or lesson. */
  others: number;
  /** Those with an outcome, and those of them that were blocked or partial. */
  rated: number;
  setbacks: number;
  statements: number;
  worked: number;
}

export interface Judgement {
  verdict: Verdict;
  before: Tally;
  after: Tally;
  /** The model that found the recurrences, if words did not. */
  matchedBy?: string;
  /** The checks whose violations were counted. The tallies are then of commits. */
  checks?: string[];
}

/** One episode, as a tally of one. */
export type Observation = Omit<Tally, "reflections">;

/** How many episodes before a merge the later ones are compared with. */
export const BEFORE = 50;
/** Rules are picked after a spike. Tested for longer, a rare lesson's return to its usual rate would pass for success. */
export const LAST_LOOK = 60;
