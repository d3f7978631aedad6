import type { LoggedCommit } from "../git/trees.js";
import type { Reference } from "./reference.js";

/** The commit that took away what a reference names. */
export interface Removal {
  reference: Reference;
  commit: LoggedCommit;
  /** What the reference would now have to say, if git shows that. */
  now?: string;
  /** False where `now` cannot simply stand in the reference's place. */
  fits?: boolean;
  /** The reference is also the end of a path that exists. */
  hasNamesake?: boolean;
  /** The commit that brought it in, if it may have been only passing through. */
  passedIn?: string;
}
