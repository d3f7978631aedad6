import type { Ending } from "../../amendments/restore.js";
import type { FileTree } from "../../domain/files.js";
import type { Logger } from "../../domain/logger.js";
import type { Tip } from "../../github/branches.js";
import type { GitHub } from "../../github/client.js";
import type { Actor } from "../../github/people.js";
import type { MergeMethod } from "../../github/pulls.js";
import type { Comment, Thread } from "../../github/threads.js";

/** What one run knows of the repository on GitHub. */
export interface Remote {
  github: GitHub;
  logger: Logger;
  trigger: Trigger | undefined;
  url: string;
  defaultBranch: string;
  hasIssues: boolean;
  mergeMethods: MergeMethod[];
  /** Why no PR can be opened, once that is known. */
  noPulls?: string;
  /** Turns true once the default branch refuses a commit, or the state is found on its own branch. */
  isProtected: boolean;
  /** In GitHub's words, if it refused that commit in this run. */
  whyProtected?: string;
  /** The amendments that were there when this run began, and those that it made. */
  ours?: Set<string>;
  /** The default branch, as last read or written. */
  tip: Tip;
  checkout: FileTree;
  hasWriteAccess(actor: Actor): Promise<boolean>;
  /** What this run opened, by amendment. Lists may lag behind it. */
  opened: Map<string, Thread>;
  /** The dashboard as this run left it, once it has been published. Lists may lag behind that too. */
  published?: { dashboard: Discussion | undefined };
}

/** An issue or PR of ours, with what has been said there. */
export interface Discussion {
  thread: Thread;
  /** Undefined while there has been no need to fetch them. */
  comments?: Comment[];
  /** The topics of our own comments. */
  said: Set<string>;
  /** The last end that the thread's own author announced. */
  end?: { status: Ending["status"]; at: string };
  /** The ids of our comments that repeat an earlier one, from two runs at once. */
  repeats?: number[];
}

/** The issue or PR whose event started the run. */
export interface Trigger {
  number: number;
  commentId?: number;
  /** Its body at the moment of the comment. */
  body?: string;
}
