import { uniqueBy } from "../domain/collections.js";
import type { Coverage, PullRequest } from "../domain/pull-request.js";
import { type Gathered, interleaved } from "../evidence/gathered.js";
import type { QueryFault } from "../github/graphql.js";

/** Something that yields reflections: the repository's logs, or what people and programs wrote elsewhere. */
export interface Source {
  /** Its text is redacted already. */
  read(): Promise<SourceReading>;
}

export interface SourceReading extends Gathered, Coverage {
  /** What was read, for a person who asks where the reflections came from. */
  files: { path: string; format: string; entries: number }[];
  /** The pull requests that were read, oldest first. */
  pulls?: PullRequest[];
  /** A fault that will pass kept some of it from being read. */
  isCutShort?: boolean;
}

/** The logs' reflections with those of further sources, on one timeline. The logs alone set the cycles. */
export async function withSources<T extends SourceReading>(logs: T, sources: readonly Source[]): Promise<T> {
  const others: SourceReading[] = [];
  // One after the other, as GitHub asks of its clients.
  for (const source of sources) others.push(await source.read());
  return {
    ...logs,
    ...interleaved(logs, others),
    files: [logs, ...others].flatMap(({ files }) => files),
    coverage: others.flatMap(({ coverage = [] }) => coverage),
    isCutShort: others.some(({ isCutShort }) => isCutShort),
    pulls: uniqueBy(
      others.flatMap(({ pulls = [] }) => pulls),
      ({ source, number }) => `${source} ${number}`,
    ).sort((a, b) => a.number - b.number),
  };
}

export const isPassing = (fault: QueryFault | undefined): boolean =>
  fault?.kind === "spent" || fault?.kind === "failed";

/** For a result, which has the key only if GitHub was read. */
export const coverageOf = ({ coverage }: Coverage): Coverage => (coverage?.length ? { coverage } : {});

export const NOTHING_READ: SourceReading = { reflections: [], clock: 0, files: [] };

/** Why there is nothing to learn from, and what to do about it. */
export function explainEmpty({ files, coverage = [] }: SourceReading): string {
  if (!files.length && coverage.length) return "There is nothing to learn from yet, in a log or on a pull request.";
  const record = 'Record a reflection with: playbook-refine reflect --role ROLE --lesson "…"';
  if (!files.length) {
    return `No reflection logs were found. Check out the repository first, or name your logs under "sources" in .github/playbook-refine.yml. ${record}. Or learn from pull requests: playbook-refine detect --repo OWNER/NAME --learn-from reviews,ci`;
  }
  return `No reflections yet in ${files.map(({ path }) => path).join(", ")}: empty, or no entry has a lesson; "playbook-refine reflections --explain FILE" says which. ${record}`;
}
