import type { Evidence } from "../domain/pattern.js";
import { type Reflection, type Statement } from "../domain/reflection.js";
/** The unit that is grouped: the statements of one reflection that teach one thing. */
export interface Passage {
    id: string;
    reflection: Reflection;
    statements: Statement[];
    text: string;
}
export declare const NEWEST = 500;
export declare const NEWEST_FOR_ROLE = 50;
export type Lookback = number | "all" | undefined;
/** The reflections that count as evidence. By default the newest 500, and each role's last 50. */
export declare function windowOf(reflections: readonly Reflection[], lookback: Lookback): Reflection[];
export declare function passagesOf(reflection: Reflection): Passage[];
/** The statement that says what to do: the one that the log marks so, else the last. */
export declare function adviceOf({ statements }: Pick<Passage, "statements">): string;
/** A passage as a piece of evidence, quoted by one of its statements. */
export declare function evidenceOf({ id: passageId, reflection, statements }: Passage, { kind, line, text }: Statement): Evidence;
