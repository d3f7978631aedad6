import type { FileChange } from "../domain/files.js";
/**
 * Replaces files, each atomically. All are staged before the first is renamed, so a full disk changes none.
 * Call it under the lock: the staging name is fixed, so that what a killed run left is reused rather than piled up.
 */
export declare function writeFiles(dir: string, changes: readonly FileChange[]): Promise<void>;
/** Creates a file that a person asked for by name, even a workflow. False if it exists. */
export declare function createFile(dir: string, path: string, text: string): Promise<boolean>;
/** Replaces a file that a person asked for by name, even a workflow. */
export declare function replaceFile(dir: string, path: string, text: string): Promise<void>;
/** Appends whole lines, starting a new one if the file ends in the middle of its last. Call it under the lock. */
export declare function appendLines(dir: string, path: string, lines: readonly string[]): Promise<void>;
/** Runs `work` while no other process of ours writes `path`. The lock of a killed process lapses within ten seconds. */
export declare function withLock<T>(dir: string, path: string, work: () => Promise<T>): Promise<T>;
