/** The program and its arguments. It runs in an empty folder, so paths that start at `cwd` are made absolute. */
export declare function commandLine(command: string | readonly string[], cwd: string): [string, ...string[]];
