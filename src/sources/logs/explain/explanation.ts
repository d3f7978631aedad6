import type { StatementKind } from "../../../domain/reflection.js";
import type { Aside } from "../markdown/asides.js";
import type { NotEntries } from "../markdown/not-entries.js";
import type { Blanked } from "../markdown/repair.js";

/** Why a part of a file gave nothing. */
export type Reason =
  | Aside
  | Blanked
  | NotEntries
  | "heading"
  | "label"
  | "code"
  | "remark"
  | "placeholder"
  | "retracted"
  | "markup"
  | "introduction"
  | "beside-lesson"
  | "no-lesson"
  | "other-field";

/** Why a file is not read. */
export type Unread = "unknown-place" | "excluded" | "ignored" | "ignored-folder" | "link" | "own-output";

export interface Taken {
  kind: StatementKind | "title";
  text: string;
  /** The line on which its entry starts. */
  entry: number;
}

export interface ExplainedPart {
  line: number;
  endLine: number;
  /** As written, on one line and redacted. */
  text: string;
  taken: Taken[];
  /** Set where nothing was taken. */
  reason?: Reason;
}

export interface Explanation {
  file: string;
  /** Set for a file that is not read. The rest then tells what it would give under `sources`. */
  unread?: Unread;
  format?: string;
  /** How many entries count. Copies of one entry become one reflection. */
  entries: number;
  roles: string[];
  /** In order. Every line that is not blank is in one. */
  parts: ExplainedPart[];
  warnings: string[];
}
