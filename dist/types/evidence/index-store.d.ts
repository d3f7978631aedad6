export interface IndexStore<T> {
    /** Undefined if there is none, or if it is damaged. */
    load(): Promise<T | undefined>;
    save(index: T): Promise<void>;
}
/** Keeps one index of one repository in the cache folder. Whatever goes wrong there costs only time. */
export declare function indexStore<T>(cache: string, dir: string, name: string): IndexStore<T>;
