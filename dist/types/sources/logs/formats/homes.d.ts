/** Whether a file lies at the top of the repository or of one of its packages, or among the notes there. */
export declare function isAtHome(path: string): boolean;
/** A page of a product's site tells its generator where it goes. */
export declare const isUnpublished: (text: string) => boolean;
