import type { Statement, StatementKind } from "../../domain/reflection.js";
/** Splits "What worked: … What to improve: … Lesson: …". Text before the first label is of kind `first`. */
export declare function splitLabels(text: string, first: StatementKind): Pick<Statement, "kind" | "text">[];
