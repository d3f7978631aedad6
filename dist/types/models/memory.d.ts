/** Texts that last across runs, each under a hash of its key. */
export interface Memory {
    recall(key: unknown): string | undefined;
    remember(key: unknown, text: string): Promise<void>;
    /** Counts the entry as new, so that it is not pruned while it is in use. */
    renew(key: unknown): Promise<void>;
}
export declare const NO_MEMORY: Memory;
/** A file for each entry, written atomically, so parallel runs need no lock. A damaged one is passed over. */
export declare function memoryIn(folder: string): Memory;
