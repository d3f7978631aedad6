import type { Runner } from "../project/commands.js";

/** Words of a playbook that may name something in the repository. Most do not, and history tells which. */
interface Written {
  file: string;
  line: number;
  /** From 0. */
  column: number;
  ref: string;
  /** Its line, and the paragraph or item around that with its headings. */
  source: string;
  context: string;
}

export interface PathReference extends Written {
  kind: "path";
  /** The path or glob, without a leading `./`. In a tree listing, with the folders above it. */
  target: string;
  /** The folders that it may start from, each with a final slash, or "" for the root. */
  bases: string[];
  /** Whether it may also be the end of a longer path, as a file's bare name is. */
  mayBeTail: boolean;
  /** In a tree listing: the line of the folder that it lies in, or 0. */
  listedUnder?: number;
}

export interface CommandReference extends Written {
  kind: "command";
  runner: Runner;
  /** The script or target, with which `ref` ends. */
  name: string;
  /** `yarn jest` runs a script of that name, or else the package. */
  mayBePackage: boolean;
}

export interface SymbolReference extends Written {
  kind: "symbol";
  /** What it could name: something that the code defines, a dependency, or either. */
  mayBeDefined: boolean;
  mayBePackage: boolean;
  /** It stands in a code span. Other names may be words, or belong to a sample. */
  isMarked: boolean;
}

export type NameReference = CommandReference | SymbolReference;
export type Reference = PathReference | NameReference;

/** What an extractor gives: a reference without its place in the file. */
export type Mention<R extends Reference = Reference> = R extends Reference
  ? Omit<R, "file" | "line" | "source" | "context">
  : never;
