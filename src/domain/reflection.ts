export const OUTCOMES = ["success", "partial", "blocked"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export type StatementKind = "worked" | "improve" | "lesson";

/** The role of a log that names none. */
export const DEFAULT_ROLE = "agent";

export interface Statement {
  kind: StatementKind;
  text: string;
  line: number;
  /** Statements of a reflection that share this number teach one thing together, such as a problem and its fix. */
  passage: number;
  /** Set where the log marks the statement as what to do ("Action", "Solution"). */
  advice?: boolean;
}

export interface Reflection {
  id: string;
  role: string;
  cycle: number;
  outcome: Outcome | null;
  file: string;
  line: number;
  /** The last commit that held the entry, if it is no longer in the files. */
  commit?: string;
  /** The name of the log's format. */
  format: string;
  title?: string;
  /** When the entry entered git history. */
  enteredAt?: string;
  statements: Statement[];
  /** Further keys of a JSON entry, such as a feature or a task's facts. */
  details?: Record<string, unknown>;
}

export function isSetback(reflection: Pick<Reflection, "outcome">): boolean {
  return reflection.outcome === "blocked" || reflection.outcome === "partial";
}

export type PublicReflection = Pick<Reflection, "id" | "role" | "cycle" | "outcome" | "file" | "line" | "commit"> & {
  statements: Pick<Reflection["statements"][number], "kind" | "text">[];
};

export function publicReflection({
  id,
  role,
  cycle,
  outcome,
  file,
  line,
  commit,
  statements,
}: Reflection): PublicReflection {
  return {
    id,
    role,
    cycle,
    outcome,
    file,
    line,
    commit,
    statements: statements.map(({ kind, text }) => ({ kind, text })),
  };
}
