import { RunError } from "../domain/errors.js";
import type { Logger } from "../domain/logger.js";
import { type CommitGraph, readGraph } from "../git/graph.js";
import type { Checkout, Repo } from "../git/run.js";

/** The commit that a folder stands on, and where indexes of its past are kept. */
export interface Past extends Repo {
  head: string;
  isShallow: boolean;
  /** Undefined for a shallow clone, whose oldest commit seems to add every file. */
  cache: string | undefined;
  /** Someone waits, so an index is taken as it is, and no commit is read. */
  isOnlyIndexed?: boolean;
  graph(): Promise<CommitGraph>;
}

const UNREADABLE = "Git history cannot be read, so entries that left the logs are missing";

/** Undefined where there is no history. Says so if there should be one, or more of it. */
export function pastOf(
  { dir, env }: Repo,
  checkout: Checkout | { problem: string },
  cache: string,
  logger: Logger,
): Past | undefined {
  if ("problem" in checkout) {
    if (!checkout.problem.includes("not a git repository")) logger.warn(`${UNREADABLE}: ${checkout.problem}`);
    return undefined;
  }
  const { head, shallow } = checkout;
  if (shallow) {
    const fix = 'Set "fetch-depth: 0" on actions/checkout, or run "git fetch --unshallow"';
    logger.warn(
      `This is a shallow clone, so entries that left the logs cannot be recovered, the playbooks are not audited, and commits cannot show forgotten chores. ${fix}.`,
    );
  }
  if (head === undefined) return undefined;
  let graph: Promise<CommitGraph> | undefined;
  return {
    ...{ dir, env, head, isShallow: shallow, cache: shallow ? undefined : cache },
    graph: () => (graph ??= readGraph({ dir, env }, head)),
  };
}

/** History that git cannot give, as in a partial clone that is offline, costs a warning and not the run. */
export async function orWithoutHistory<T>(reading: Promise<T>, without: T, logger: Logger): Promise<T> {
  try {
    return await reading;
  } catch (error) {
    if (!(error instanceof RunError)) throw error;
    logger.warn(`${UNREADABLE}: ${error.message}. In a partial clone, git needs to reach its remote.`);
    return without;
  }
}
