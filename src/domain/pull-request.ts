/** A pull request that a source has read in full, whether or not it taught anything. */
export interface PullRequest {
  source: string;
  number: number;
  openedAt: string;
  /** For a failed run: the advice that each check which ran on it would give, had it failed. */
  checks?: string[];
}

/** What a review thread tells besides the reviewer's words. */
export interface RemarkFacts {
  /** False for the text of a review that approved, which is mostly thanks. */
  asks: boolean;
  /** Undefined if nothing shows whether it was. */
  actedOn?: boolean;
  /**
   * Why it supports no proposal: more thumbs down than up, an answer and no sign that it was acted on, or an answer
   * that a model read as a refusal.
   */
  doubt?: "voted-down" | "answered" | "refused";
  /** The last answers to it, for a model alone. */
  replies?: { by: "reviewer" | "other"; text: string }[];
  /** It appeals to a playbook: the words that it quotes, or "" if it quotes none. */
  cites?: string;
  /** It names a playbook aside from what it asks. Too little to list one remark by, and enough to hold a lesson back. */
  appeals?: boolean;
  /** Words that it puts in quotation marks, which may be a playbook's though it names none. */
  quotes?: string;
  /** The last lines of the hunk, and what the reviewer would put there. */
  hunk?: string;
  suggestion?: string;
  /** It says next to nothing without its code, so only a model can learn from it. */
  wordless?: boolean;
}

/**
 * The pull requests that a rule is judged by, kept because GitHub's window moves on and runs expire. Each list holds
 * numbers, oldest first, with spaces between.
 */
export interface PullRecord {
  source: string;
  /** For a failed run: the advice of the check, in our words, whatever a person makes of the rule. */
  check?: string;
  before: string;
  after: string;
  /** Those on which the lesson was raised, and those on which something else was. */
  raised: string;
  others: string;
}

export interface Coverage {
  /** A line for each source on GitHub, and for a history that hides chores: what was read, and what was left unread. */
  coverage?: string[];
}

export const episodeOfPull = (number: number): string => `pull-${number}`;
