/** Starts our own command line so that it outlives this process. Nobody learns how it ends. */
export declare function startInBackground(args: readonly string[]): void;
