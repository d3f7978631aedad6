/**
 * The two versions of a file with merge conflicts, or the file alone. Lines of the other side are blanked, not
 * removed, so that line numbers hold.
 */
export declare function sidesOf(text: string, warn: (line: number, message: string) => void): string[];
