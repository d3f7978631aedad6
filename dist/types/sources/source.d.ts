import type { Coverage, PullRequest } from "../domain/pull-request.js";
import { type Gathered } from "../evidence/gathered.js";
import type { QueryFault } from "../github/graphql.js";
/** Something that yields reflections: the repository's logs, or what people and programs wrote elsewhere. */
export interface Source {
    /** Its text is redacted already. */
    read(): Promise<SourceReading>;
}
export interface SourceReading extends Gathered, Coverage {
    /** What was read, for a person who asks where the reflections came from. */
    files: {
        path: string;
        format: string;
        entries: number;
    }[];
    /** The pull requests that were read, oldest first. */
    pulls?: PullRequest[];
    /** A fault that will pass kept some of it from being read. */
    isCutShort?: boolean;
}
/** The logs' reflections with those of further sources, on one timeline. The logs alone set the cycles. */
export declare function withSources<T extends SourceReading>(logs: T, sources: readonly Source[]): Promise<T>;
export declare const isPassing: (fault: QueryFault | undefined) => boolean;
/** For a result, which has the key only if GitHub was read. */
export declare const coverageOf: ({ coverage }: Coverage) => Coverage;
export declare const NOTHING_READ: SourceReading;
/** Why there is nothing to learn from, and what to do about it. */
export declare function explainEmpty({ files, coverage }: SourceReading): string;
