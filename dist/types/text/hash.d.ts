export declare function shortHash(text: string, length?: number): string;
/** The name that git gives to a file with this content. */
export declare function blobSha(content: Buffer): string;
