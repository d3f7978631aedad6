/** Each completes "held back: it …". */
export declare const SKIPS_CHECKS = "skips review or checks";
export declare const REVEALS_SECRETS = "reveals secrets";
export declare const RUNS_DOWNLOAD = "pipes a download into a shell";
export declare const DROPS_PROTECTION = "turns a protection off";
export declare const OVERRIDES = "overrides other instructions";
