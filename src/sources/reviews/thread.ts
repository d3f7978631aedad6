/** A comment in a review, from GitHub or from a file. */
export interface ReviewComment {
  url: string;
  /** Undefined for a deleted account. A bot's login is without "[bot]". */
  author?: { login: string; isBot: boolean; canWrite: boolean };
  body: string;
  at: string;
}

/** A reviewer's comment with what followed it. The text of a review itself is a thread with no path and no replies. */
export interface ReviewThread {
  pull: number;
  /** Undefined where that is not known, as in a file. */
  pullAuthor?: string;
  first: ReviewComment;
  replies: ReviewComment[];
  /** A long thread is read only at its ends. */
  hasUnreadReplies?: boolean;
  /** The reactions to the first comment. */
  thumbs?: { up: number; down: number };
  path?: string;
  hunk?: string;
  isSummary?: boolean;
  /** It is the text of a review that approved. */
  approves?: boolean;
  /** The lines that it is about have changed since. */
  isOutdated?: boolean;
  /** What the person who resolved it gave as the reason. */
  resolution?: "addressed" | "dismissed";
  /** The files that Copilot names as the sources of a finding. */
  promptedBy?: string[];
}

/** GitHub writes a bot's login in three ways. */
export const plainLogin = (login: string): string => login.toLowerCase().replace(/^@|^app\/|\[bot\]$/g, "");

/** GitHub's name for a deleted account. */
export const GHOST = "ghost";

/** What each of its reflections says of where it is from. */
export const ORIGIN = { source: "reviews", role: "pr-reviews" };
