/**
 * What can be shown of two whole passages without knowing their language: they have the same words in the same order,
 * apart from labels that only name a topic. `names` are those of the place where the second stands.
 */
export declare function provenRelation(a: string, b: string, names?: string): "same" | "opposite" | undefined;
/** "Use Node 22" and "Use Node 18". */
export declare function differsInNumbers(a: string, b: string): boolean;
/**
 * Whether two entries of one pattern differ only in an article, or in where a clause stands: "After a release, clear
 * the cache" and "Clear the cache after each release". Of two texts that no log ties together, this shows too little.
 */
export declare function isRecast(a: string, b: string): boolean;
