export const CHECKS_FILE = ".playbook-refine/checks.yml";
/** With a check's id after it, on a line, waives that check there. */
export const WAIVER = "playbook-refine-allow";
export const STALE_REFERENCE = "stale-reference";

/** A rule in a form that code can apply to a diff. It has exactly one of `forbid`, `also` and `ran`. */
export interface Check {
  id: string;
  /** Shown with each violation. */
  rule: string;
  /** Globs of the files that it is about; by default, all. */
  in?: string[];
  except?: string[];
  /** An RE2 pattern that no added line may match, unless the line matches `unless` too. */
  forbid?: string;
  unless?: string;
  /** Globs, one of which must change too. */
  also?: string[];
  /** A command that an agent must have run since. Only the hook can see that, and we never run it. */
  ran?: string;
}

/** What a change does to one file. A binary file has no lines. */
export interface FilePatch {
  path: string;
  /** Its former path, if it was renamed. */
  from?: string;
  /** False if it was only renamed, or only its mode changed. */
  isEdited: boolean;
  added: { line: number; text: string }[];
  removed: string[];
}

/** A line that fails a check. */
export interface Violation {
  check: string;
  /** What the check asks for. */
  rule: string;
  file: string;
  line: number;
  /** For `forbid`: the line, shortened, with secrets removed. */
  text?: string;
  /** In a back-test: the commit that brought it. */
  commit?: string;
}
