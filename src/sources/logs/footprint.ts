import { sum } from "../../domain/collections.js";
import { InputError } from "../../domain/errors.js";
import type { Entry } from "../../evidence/entry.js";
import { holdsRecords } from "./format.js";

/** Bytes of heap for each thing, as measured on logs of long, usual and tiny entries, and rounded up. */
export const BYTES = {
  character: 4,
  line: 150,
  markdownBlock: 1000,
  jsonNode: 150,
  yamlToken: 350,
  /** An entry as a reader gives it. */
  entry: 700,
  /** From then until the run ends, with its copy in the index of history. */
  keptEntry: 1800,
  keptStatement: 400,
  keptCharacter: 16,
};

/** The rest is for the program itself, and for the garbage collector to work in. */
const SHARE_OF_HEAP = 0.7;

/** How often `pattern`, which is global, matches. A list of the matches could itself be too large. */
export function countOf(pattern: RegExp, text: string): number {
  let count = 0;
  while (pattern.test(text)) count++;
  return count;
}

/** The start of a line of text, a table's cell, a label, and a list or a quote inside another. */
const MARKDOWN_BLOCK = /^[ \t]*\S|\||\*\*:|:\*\*|(?<=[-*+>.)] ?)(?:[-*+] |>|\d{1,9}[.)] )/gm;

const keptFootprint = (entries: readonly Entry[]): number =>
  sum(
    entries.map(
      ({ statements }) =>
        BYTES.keptEntry + sum(statements.map(({ text }) => BYTES.keptStatement + text.length * BYTES.keptCharacter)),
    ),
  );

/** Refuses a log before it fills the heap. All logs share the room. */
export class MemoryBudget {
  private readonly kept = new Map<string, number>();
  private total = 0;

  constructor(private readonly heapBytes: number) {}

  /** Before a log is read. Gives the function with which a reader of records asks for what more it needs. */
  open(path: string, text: string): (bytes: number) => void {
    const requireMore = (bytes: number) => this.require(path, text.length * BYTES.character + bytes);
    const blocks = holdsRecords(path) ? 0 : countOf(MARKDOWN_BLOCK, text);
    requireMore(countOf(/\n/g, text) * BYTES.line + blocks * BYTES.markdownBlock);
    return requireMore;
  }

  /** Before entries are cleaned and named. They take the place of those of the log's previous revision. */
  keep(path: string, entries: readonly Entry[]): void {
    const bytes = keptFootprint(entries);
    this.require(path, bytes);
    this.total += bytes - (this.kept.get(path) ?? 0);
    this.kept.set(path, bytes);
  }

  private require(path: string, bytes: number): void {
    if (this.total - (this.kept.get(path) ?? 0) + bytes <= this.heapBytes * SHARE_OF_HEAP) return;
    const megabytes = Math.round(this.heapBytes / 2 ** 20);
    const others = this.kept.size > Number(this.kept.has(path)) ? ", beside the other logs," : "";
    throw new InputError(
      `${path} is too large to read${others} in the ${megabytes} MB of memory that Node has here. ` +
        `Give it more, as with NODE_OPTIONS=--max-old-space-size=${4 * megabytes}, or move old entries to a file listed under "exclude".`,
    );
  }
}
