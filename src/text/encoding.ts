import { isUtf8 } from "node:buffer";

export type Encoding = "utf8" | "utf16le" | "utf16be" | "latin1";

export interface Decoded {
  /** With its byte order mark, so that encoding it again gives the same bytes. */
  text: string;
  encoding: Encoding;
}

export function decode(bytes: Buffer): Decoded {
  const encoding = encodingOf(bytes);
  if (encoding === "utf16be") return { text: Buffer.from(bytes).swap16().toString("utf16le"), encoding };
  return { text: bytes.toString(encoding), encoding };
}

export function encode({ text, encoding }: Decoded): Buffer {
  if (encoding === "utf16be") return Buffer.from(text, "utf16le").swap16();
  // Characters that Latin-1 lacks can only come from a rule of ours; those go in as UTF-8 rather than get lost.
  if (encoding === "latin1") {
    const widened = text.replace(/[\u{100}-\u{10ffff}]/gu, (character) => Buffer.from(character).toString("latin1"));
    return Buffer.from(widened, "latin1");
  }
  return Buffer.from(text, encoding);
}

function encodingOf(bytes: Buffer): Encoding {
  if (bytes.length >= 2 && bytes.length % 2 === 0) {
    if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf16le";
    if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf16be";
    // Without a byte order mark, UTF-16 shows as a zero in every other byte.
    const zeros = (offset: number) => bytes.subarray(0, 200).filter((byte, at) => at % 2 === offset && !byte).length;
    const most = Math.min(bytes.length, 200) / 4;
    if (zeros(1) > most && zeros(0) === 0) return "utf16le";
    if (zeros(0) > most && zeros(1) === 0) return "utf16be";
  }
  return isUtf8(bytes) ? "utf8" : "latin1";
}

/** Windows-1252's characters at 0x80 to 0x9f, which Node 20's decoder leaves as control codes. */
const WINDOWS_1252 = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";

/** The text of a file that is only read: no byte order mark, and `\n` for every line ending. */
export function plainText(bytes: Buffer): string {
  const { text, encoding } = decode(bytes);
  return (encoding === "latin1" ? bytes.toString("latin1").replace(/[^\n]+/g, decodeLine) : text)
    .replace(/^\uFEFF/, "")
    .replace(/\r\r?\n/g, "\n")
    .replace(/\r/g, "\n");
}

/** Tools with different encodings append to one log, so one legacy line must not garble the others. */
function decodeLine(line: string): string {
  const bytes = Buffer.from(line, "latin1");
  if (isUtf8(bytes)) return bytes.toString();
  return line.replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252.charAt(character.charCodeAt(0) - 0x80));
}

/** The line ending that a text uses first. */
export const lineEndingOf = (text: string): string => /\r?\n/.exec(text)?.[0] ?? "\n";
