/** Gives the exit status: 0 done, 1 failed, 2 bad usage, settings or input. */
export declare function main(args: readonly string[]): Promise<number>;
