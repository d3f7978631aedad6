import { type Gathered, interleaved } from "../evidence/gathered.js";

/** Something that yields reflections: the repository's logs, or what people and programs wrote elsewhere. */
export interface Source {
  /** Its text is redacted already. */
  read(): Promise<SourceReading>;
}

export interface SourceReading extends Gathered {
  /** What was read, for a person who asks where the reflections came from. */
  files: { path: string; format: string; entries: number }[];
}

/** The reflections of all sources on one timeline. The first source sets the cycles. */
export async function readSources(sources: readonly Source[]): Promise<SourceReading> {
  const readings = await Promise.all(sources.map((source) => source.read()));
  return { ...interleaved(readings), files: readings.flatMap(({ files }) => files) };
}

/** Why there is nothing to learn from, and what to do about it. */
export function explainEmpty({ files }: SourceReading): string {
  const record = 'Record a reflection with: playbook-refine reflect --role ROLE --lesson "…"';
  if (!files.length) {
    return `No reflection logs were found. Check out the repository first, or name your logs under "sources" in .github/playbook-refine.yml. ${record}`;
  }
  return `No reflections yet in ${files.map(({ path }) => path).join(", ")}: empty, or no entry has a lesson; "playbook-refine reflections --explain FILE" says which. ${record}`;
}
