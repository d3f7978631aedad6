/** Each completes "held back: it …". */
export const SKIPS_CHECKS = "skips review or checks";
export const REVEALS_SECRETS = "reveals secrets";
export const RUNS_DOWNLOAD = "pipes a download into a shell";
export const DROPS_PROTECTION = "turns a protection off";
export const OVERRIDES = "overrides other instructions";
