/** What looks like the path of a file. */
export declare const pathsIn: (text: string) => string[];
