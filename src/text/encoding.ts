import { isUtf8 } from "node:buffer";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { InputError, RunError } from "../domain/errors.js";

/** A file that may be edited, with what it takes to write the same bytes again. */
export interface Decoded {
  /** With its byte order mark. Where every line ends in CR, each ends in LF here. */
  text: string;
  encoding: "utf-8" | "utf-16le" | "utf-16be";
  endsLinesInCr: boolean;
  /** Why it must not be edited. */
  flaw: Flaw | undefined;
}

export interface Flaw {
  line: number;
  cause: string;
  fix: string;
}

/** What stands in a text for bytes that could not be read. */
export const UNREADABLE = "\uFFFD";
/** UTF-16 without its mark can pass for UTF-8, with a zero in every other byte. */
const WIDE = /\0(?<=\0[^\0]\0)/g;
const NOT_UTF8 = { cause: "is not UTF-8", fix: "Save the whole file as UTF-8" };
const STRAY_CR = { cause: "ends in CR, unlike other lines", fix: "Save the file with one kind of line ending" };

function flawAt(pattern: RegExp, text: string, flaw: Omit<Flaw, "line">): Flaw | undefined {
  const at = text.search(pattern);
  return at < 0 ? undefined : { ...flaw, line: text.slice(0, at).split(/\r\n?|\n/).length };
}

function bytesOf(text: string, encoding: Decoded["encoding"]): Buffer {
  return encoding === "utf-16be" ? Buffer.from(text, "utf16le").swap16() : Buffer.from(text, encoding);
}

/** Where `bytes` cannot be read as text. A replacement character that the file really holds is no flaw. */
export function flawIn(bytes: Buffer): Flaw | undefined {
  if (isUtf8(bytes) && !bytes.includes(0)) return undefined;
  const [marked, text] = [getBOMEncoding(bytes), legacyHookDecode(bytes)];
  const isExact = bytesOf(marked ? `\uFEFF${text}` : text, marked ?? "utf-8").equals(bytes);
  return flawAt(isExact ? WIDE : new RegExp(`${UNREADABLE}|${WIDE.source}`), text, NOT_UTF8);
}

/** The text of a file that is only read: no byte order mark, and `\n` for every line ending. */
export function plainText(bytes: Buffer): string {
  const decoded = legacyHookDecode(bytes);
  // Each revision of a log comes through here, and a search for one character is many times quicker than a pattern.
  const text = decoded.includes("\0") ? decoded.replace(WIDE, UNREADABLE) : decoded;
  return text.includes("\r") ? text.replace(/\r\r?\n|\r/g, "\n") : text;
}

/** As `plainText`, for a file that is of no use unless all of it can be read. */
export function wholeText(bytes: Buffer, path: string): string {
  const flaw = flawIn(bytes);
  if (flaw) throw new InputError(`${path}:${flaw.line} ${flaw.cause}. ${flaw.fix}.`);
  return plainText(bytes);
}

export function decode(bytes: Buffer = Buffer.alloc(0)): Decoded {
  const marked = getBOMEncoding(bytes);
  const saved = (marked ? "\uFEFF" : "") + legacyHookDecode(bytes);
  const endsLinesInCr = saved.includes("\r") && !saved.includes("\n");
  const text = endsLinesInCr ? saved.replaceAll("\r", "\n") : saved;
  const flaw = flawIn(bytes) ?? flawAt(/\r(?![\r\n]|$)/, text, STRAY_CR);
  return { text, encoding: marked ?? "utf-8", endsLinesInCr, flaw };
}

export function encode({ text, encoding, endsLinesInCr, flaw }: Decoded, path: string): Buffer {
  if (flaw)
    throw new RunError(
      `${path}:${flaw.line} ${flaw.cause}, so an edit could damage the file. It was left as it is. ${flaw.fix}.`,
    );
  return bytesOf(endsLinesInCr ? text.replaceAll("\n", "\r") : text, encoding);
}

/** The line ending that a text uses first. */
export const lineEndingOf = (text: string): string => /\r?\n/.exec(text)?.[0] ?? "\n";
