import type { Check } from "./check.js";
import type { Pattern } from "./pattern.js";
import type { PullRecord } from "./pull-request.js";

export const AMENDMENT_TYPES = [
  "add_rule",
  "add_best_practice",
  "add_warning",
  "modify_existing",
  "remove_rule",
  "add_check",
] as const;
export type AmendmentType = (typeof AMENDMENT_TYPES)[number];

/** One variant of a union. The fields that only others have can still be read, and are undefined. */
export type Variant<All, Own> = Own & Partial<Record<Exclude<keyof All, keyof Own>, undefined>>;

/** A whole line, without its ending. `nth` tells it from others that read like `from` or `to`. */
export interface Replacement {
  from: string;
  to: string;
  nth: number;
}

/** Hashes of the lines around one, the nearest first. */
export interface Neighbours {
  above: string[];
  below: string[];
}

/** A line that no other reads like. Its neighbours tell where it stood. */
export interface LineRemoval extends Neighbours {
  remove: string;
}

/**
 * Lines that are replaced, removed, or added at the end of a data file. A new file starts with `opening`. `removals`
 * follow the replacements, where a reviewer took lines out before the merge.
 */
export type LineChange =
  { replace: Replacement[]; removals?: LineRemoval[] } | LineRemoval | { append: string[]; opening?: string[] };

/** The written rule that a check holds agents to. */
export interface Enforced {
  file: string;
  /** Its own words. The check's `rule` also has what governs them, where they need that. */
  text: string;
  /** The amendment that added it, unless a person wrote it. */
  amendmentId?: string;
}

export interface ChangeFields {
  amendmentType: AmendmentType;
  currentText?: string;
  /** The hand-written lines that a rule takes the place of, exactly, so that a rollback can put them back. */
  currentSource?: string;
  /** The amendments whose rules this one takes the place of. */
  replacesIds?: string[];
  /** The amendment that this one undoes. */
  revertsId?: string;
  /** A change that makes no rule: it has no tag and gets no verdict. A removal has the one that it undoes. */
  lines?: LineChange;
  /** The check that is added, or that a removal takes out. `lines` show it as it was proposed. */
  check?: Check;
  enforces?: Enforced;
}

type Kind<Type extends AmendmentType, Own = unknown> = Variant<ChangeFields, { amendmentType: Type } & Own>;

export type Change =
  | Kind<"add_rule" | "add_best_practice" | "add_warning">
  | Kind<"modify_existing", Pick<ChangeFields, "currentText" | "currentSource" | "replacesIds">>
  | Kind<"modify_existing", { lines: LineChange }>
  | Kind<"add_check", { check: Check; enforces: Enforced; lines: LineChange }>
  | Kind<"remove_rule", { revertsId: string } & Pick<ChangeFields, "currentText" | "lines" | "check">>;

/** For a record that has lost its check: it must neither pass for a rule nor be applied. */
const NO_SUCH_LINE: LineChange = { replace: [{ from: "", to: "", nth: -1 }] };

/** The change that a stored record stands for, and all else that the record holds. */
export function splitChange<Fields extends ChangeFields>(record: Fields) {
  const { amendmentType, currentText, currentSource, replacesIds, revertsId = "", ...more } = record;
  const { lines, check, enforces, ...rest } = more;
  const change = (): Change => {
    if (amendmentType === "remove_rule") return { amendmentType, currentText, revertsId, lines, check };
    if (amendmentType === "add_check") {
      if (check && enforces && lines) return { amendmentType, check, enforces, lines };
      return { amendmentType: "modify_existing", lines: lines ?? NO_SUCH_LINE };
    }
    if (amendmentType !== "modify_existing") return { amendmentType };
    return lines ? { amendmentType, lines } : { amendmentType, currentText, currentSource, replacesIds };
  };
  return { change: change(), rest };
}

/** A place, a commit, or a place at a commit, with a line about it. */
export interface Citation {
  text: string;
  file?: string;
  line?: number;
  commit?: string;
  /** For what is in no commit, such as a failed run. */
  url?: string;
}

/** A change, its reason and its evidence. The planner takes one from any maker. */
export type Proposal = Change & {
  proposedBy: string;
  targetFile: string;
  section: string;
  /** The rule. With `lines`, a sentence that says what they do. */
  proposedText: string;
  rationale: string;
  /** The same whenever its maker proposes this again. A lesson has none: it is known by its evidence and its words. */
  key?: string;
  /** Why a rule of ours is to be removed or replaced, unless a person asked. */
  purpose?: "harmful" | "sharpen" | "budget";
  /** Whole in what we propose; a record written by hand may hold less. */
  supportingEvidence?: { pattern?: Partial<Pattern>; exampleCycles?: number[]; citations?: Citation[] };
  /** All that is behind the proposal. Any other id is new evidence. */
  evidenceIds?: string[];
  /** Of a dismissed finding: the other findings with its name at that time, which the dismissal is not about. */
  otherLines?: { id: string; text: string }[];
  passageIds?: string[];
  /** The commit at which evidence that is still in the files can be seen. */
  evidenceCommit?: string;
  /** For a rule from reviews or failed runs. */
  pulls?: PullRecord;
  /** The engine or model that found and worded it. */
  engine?: string;
  /** The target file did not exist when this was proposed. */
  createsFile?: boolean;
};

/** Whether it gives a rule its words, which a reviewer may then change. */
export const wordsRule = ({ amendmentType, lines }: Change): boolean => amendmentType !== "remove_rule" && !lines;
