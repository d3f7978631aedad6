export type Encoding = "utf8" | "utf16le" | "utf16be" | "latin1";
export interface Decoded {
    /** With its byte order mark, so that encoding it again gives the same bytes. */
    text: string;
    encoding: Encoding;
}
export declare function decode(bytes: Buffer): Decoded;
export declare function encode({ text, encoding }: Decoded): Buffer;
/** The text of a file that is only read: no byte order mark, and `\n` for every line ending. */
export declare function plainText(bytes: Buffer): string;
/** The line ending that a text uses first. */
export declare const lineEndingOf: (text: string) => string;
