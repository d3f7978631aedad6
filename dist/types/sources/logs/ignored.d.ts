import type { LogHistory } from "./history.js";
/** Every log that ever had an entry. */
export declare const logsIn: ({ steps }: LogHistory) => string[];
/** History as if those logs had never been committed. */
export declare const historyWithout: (paths: ReadonlySet<string>, { steps, versions }: LogHistory) => LogHistory;
export declare function ignoredWarning(paths: readonly string[]): string;
