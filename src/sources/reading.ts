import { uniqueBy } from "../domain/collections.js";
import type { Logger } from "../domain/logger.js";
import type { Coverage, PullRequest } from "../domain/pull-request.js";
import { type Gathered, interleaved } from "../evidence/gathered.js";
import type { Past } from "../evidence/past.js";
import type { Worktree } from "../git/worktree.js";
import type { GitHub } from "../github/client.js";
import type { QueryFault } from "../github/graphql.js";
import type { Settings } from "../settings/schema.js";

/** What a source may read from. */
export interface Repository {
  dir: string;
  worktree: Worktree;
  /** Undefined where history is not read. */
  past: Past | undefined;
  github?: GitHub;
  settings: Settings;
  /** Whether a chat model will read what strangers wrote. */
  hasModel?: boolean;
  logger: Logger;
  /** Those of some paths, present or past, that are read only if the settings name them. */
  withheldAmong: (paths: readonly string[]) => Promise<string[]>;
}

/** Something that a source has read, such as a commit, whether or not it taught anything. */
export interface Occasion {
  source: string;
  id: string;
  at: string;
}

/** What one source gave, or several. Its text is redacted already. */
export interface Reading extends Gathered, Coverage {
  /** What was read, for a person who asks where the reflections came from. */
  files: { path: string; format: string; entries: number }[];
  /** The pull requests that were read, oldest first. */
  pulls?: PullRequest[];
  /** Oldest first. */
  occasions?: Occasion[];
  /** Some of it was not read, for a reason that will pass. */
  isCutShort?: boolean;
}

export const NOTHING_READ: Reading = { reflections: [], clock: 0, files: [] };

/** Several readings on one timeline. The first sets the cycles. */
export function combined<T extends Reading>(first: T, others: readonly Reading[]): T {
  const all = [first, ...others];
  return {
    ...first,
    ...interleaved(first, others),
    files: all.flatMap(({ files }) => files),
    coverage: all.flatMap(({ coverage = [] }) => coverage),
    occasions: all.flatMap(({ occasions = [] }) => occasions),
    isCutShort: all.some(({ isCutShort }) => isCutShort),
    pulls: uniqueBy(
      all.flatMap(({ pulls = [] }) => pulls),
      ({ source, number }) => `${source} ${number}`,
    ).sort((a, b) => a.number - b.number),
  };
}

export const isPassing = (fault: QueryFault | undefined): boolean =>
  fault?.kind === "spent" || fault?.kind === "failed";

/** For a result, which has the key only if there is something to say. */
export const coverageOf = ({ coverage }: Coverage): Coverage => (coverage?.length ? { coverage } : {});

/** Why there is nothing to learn from, and what to do about it. */
export function explainEmpty({ files, pulls = [] }: Reading): string {
  if (!files.length && pulls.length) return "There is nothing to learn from yet, in a log or on a pull request.";
  const record = 'Record a reflection with: playbook-refine reflect --role ROLE --lesson "…"';
  if (!files.length) {
    return `No reflection logs were found. Check out the repository first, or name your logs under "sources" in .github/playbook-refine.yml. ${record}. Or learn from pull requests: playbook-refine detect --repo OWNER/NAME --learn-from reviews,ci`;
  }
  return `No reflections yet in ${files.map(({ path }) => path).join(", ")}: empty, or no entry has a lesson; "playbook-refine reflections --explain FILE" says which. ${record}`;
}
