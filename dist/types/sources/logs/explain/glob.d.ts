/** A glob for one file. `sources` takes no backslashes, so marks go in brackets, and braces, which expand even there, become `?`. */
export declare const globFor: (path: string) => string;
