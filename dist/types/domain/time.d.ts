export declare const DAY_MS = 86400000;
