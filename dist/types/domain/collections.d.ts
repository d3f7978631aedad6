export declare function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]>;
export declare const unique: <T>(items: Iterable<T>) => T[];
export declare function uniqueBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[];
/** The first item with the highest score. */
export declare function maxBy<T>(items: Iterable<T>, scoreOf: (item: T) => number): T | undefined;
/** Distinct values, the most frequent first. */
export declare function byFrequency<T>(values: Iterable<T>): T[];
export declare const sum: (values: readonly number[]) => number;
export declare const mean: (values: readonly number[]) => number;
export declare const round: (value: number, digits?: number) => number;
export declare function isRecord(value: unknown): value is Record<string, unknown>;
export declare function memoize<K, V>(compute: (key: K) => V): (key: K) => V;
