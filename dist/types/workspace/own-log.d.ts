import type { Session } from "./session.js";
type Line = Record<string, unknown>;
export interface LogChange<T> {
    result: T;
    added?: Line[];
    /** Keys to set on lines that are there, by their index in what was read. */
    patched?: ReadonlyMap<number, Line>;
}
export declare const ownLogOf: ({ worktree }: Session) => string;
/** The lines of `reflections.jsonl`, parsed. A bad one is undefined. */
export declare const readOwnLog: (session: Session) => Promise<unknown[]>;
/** Reads, decides and writes under one lock, so that parallel agents lose no line. Lines not named keep their bytes. */
export declare function changeOwnLog<T>(session: Session, decide: (lines: unknown[]) => LogChange<T> | Promise<LogChange<T>>): Promise<T>;
export {};
