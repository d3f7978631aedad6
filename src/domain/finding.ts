export type ReferenceKind = "path" | "command" | "symbol";

/** A reference in a playbook that was once true of the repository, and no longer is. */
export interface Finding {
  file: string;
  line: number;
  /** Where `ref` starts on its line, from 1. */
  column: number;
  /** As it is written. */
  ref: string;
  /** A dependency is a `symbol`. */
  kind: ReferenceKind;
  /** The whole id of the commit that removed it, with that commit's date and subject. */
  gone: string;
  goneAt: string;
  goneSubject: string;
  /** Its new name, only if git shows one. */
  now?: string;
  /** Whether the line is mended by putting `now` in the place of `ref`. In a tree listing, it may have to move. */
  isRepairable: boolean;
  /** The line, with secrets removed. */
  text: string;
}

/** A finding with the id by which a person dismisses it or gives its line other words. */
export interface ListedFinding extends Finding {
  id: string;
}

export const FINDING_PREFIX = "stale-";
export const isFindingId = (id: string): boolean => id.startsWith(FINDING_PREFIX);
