import { isDeepStrictEqual } from "node:util";

/** What registering does to one file. */
export interface Edit {
  /** The text with our part in it, and what is new of that part. Undefined if nothing changes. */
  change?: { text: string; added: string; replaces: boolean };
  /** The entries that a person has made their own, and that stay as they are. */
  edited: string[];
}

/** The parsers make objects with no prototype, which a copy has again. */
export const isSame = (parsed: unknown, value: unknown): boolean => isDeepStrictEqual(structuredClone(parsed), value);
