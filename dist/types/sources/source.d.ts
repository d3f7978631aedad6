import { type Gathered } from "../evidence/gathered.js";
/** Something that yields reflections: the repository's logs, or what people and programs wrote elsewhere. */
export interface Source {
    /** Its text is redacted already. */
    read(): Promise<SourceReading>;
}
export interface SourceReading extends Gathered {
    /** What was read, for a person who asks where the reflections came from. */
    files: {
        path: string;
        format: string;
        entries: number;
    }[];
}
/** The reflections of all sources on one timeline. The first source sets the cycles. */
export declare function readSources(sources: readonly Source[]): Promise<SourceReading>;
/** Why there is nothing to learn from, and what to do about it. */
export declare function explainEmpty({ files }: SourceReading): string;
