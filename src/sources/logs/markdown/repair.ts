import { removeInvisible } from "../../../text/clean.js";
import { cutProse, maskCode } from "../../../text/code-spans.js";
import { frontMatterLines } from "../../../text/markdown.js";
import { type ReadContext, tooLong } from "../format.js";
import { blankComments } from "./comments.js";
import { isFrontMatterSettled, logFrontMatterLines } from "./front-matter.js";

/** Why a line is blanked before the text is parsed. */
export type Blanked = "too-long" | "comment" | "own-output" | "front-matter";

export interface Repaired {
  text: string;
  /** The file's line for a line of `text`. */
  lineOf: (line: number) => number;
  /** By the file's lines. */
  blanked: Map<number, Blanked>;
  /** No fence, comment or front matter is left open, which more text could close. */
  isClosed: boolean;
}

const FENCE = /^\s{0,8}(`{3,}(?!.*`)|~{3,})\s?(\S*)/;
/** `echo` without `-e` leaves a whole entry on one line. A `\n` before a heading, a label or a bullet gives it away. */
const JOINED = /\\n(?:#{1,6} |\*\*[^*]{1,40}:|\s{0,8}[-*] )/;

const OPEN_FENCE = "opens a code fence that is never closed; the entries after it were read all the same. Close it";
const OPEN_COMMENT = "opens a comment that is never closed; the text after it was read all the same. Close it";

/** Undoes what shells and careless appends do to Markdown, before it is parsed. */
export function repair(source: string, context: ReadContext): Repaired {
  const lines: string[] = [];
  const origins: number[] = [];
  const blanked = new Map<number, Blanked>();
  for (const [at, raw] of source.split("\n").entries()) {
    if (raw.length > context.limits.entryLength) {
      context.warn(at + 1, tooLong(context));
      blanked.set(at + 1, "too-long");
      lines.push("");
      origins.push(at + 1);
      continue;
    }
    const line = /[^ -~]/.test(raw)
      ? removeInvisible(raw)
          .replace(/\p{Zs}/gu, " ")
          .replace(/^( *)[•‣◦] /, "$1- ")
      : raw;
    for (const part of unjoined(line)) {
      lines.push(part);
      origins.push(at + 1);
    }
  }
  const lineOf = (line: number) => origins[line - 1] ?? line;
  const frontMatter = logFrontMatterLines(source);
  for (let line = 1; line <= frontMatter; line++) blanked.set(line, "front-matter");
  if (!frontMatter && frontMatterLines(source)) lines[0] = "";
  const warn = (message: string) => (at: number) => context.warn(lineOf(at + 1), message);
  const { fenced, endsInFence } = dropStrayFences(lines, warn(OPEN_FENCE));
  for (const [at, line] of lines.entries()) {
    if (!line.includes("<!-- playbook-refine:")) continue;
    lines[at] = "";
    blanked.set(lineOf(at + 1), "own-output");
  }
  const comments = blankComments(lines, fenced, warn(OPEN_COMMENT));
  for (const at of comments.blanked) blanked.set(lineOf(at + 1), "comment");
  blankNoise(lines);
  labelMarks(lines);
  const text = lines.join("\n");
  const isClosed = !endsInFence && !comments.endsInComment && [source, text].every(isFrontMatterSettled);
  return { text, lineOf, blanked, isClosed };
}

function unjoined(line: string): string[] {
  if (!line.includes("\\n") && !line.includes("## ")) return [line];
  // An append to a file that had no final newline glues its heading to the last sentence.
  const glued = /(?<=[.)`])(?=## \[?\d{4}-\d\d)| (?=\*\*Learning:?\*\*)/g;
  return cutProse(line, JOINED.test(maskCode(line)) ? /(?:\\r)?\\n/g : glued);
}

/** A fence that is never closed would hide every later entry. Gives the lines within the other fences. */
function dropStrayFences(lines: string[], complain: (at: number) => void) {
  const fenced = new Set<number>();
  let open: { at: number; mark: string; info: string; headings: boolean } | undefined;
  const drop = () => {
    if (!open?.headings) return;
    lines[open.at] = "";
    complain(open.at);
  };
  for (const [at, line] of lines.entries()) {
    const [, mark, info = ""] = FENCE.exec(line) ?? [];
    if (open && /^(?:#{2,4}|-) /.test(line)) open.headings = true;
    if (!mark || (open && !mark.startsWith(open.mark))) continue;
    if (open && !info) {
      for (let inside = open.at; inside < at; inside++) fenced.add(inside);
      open = undefined;
    } else if (!open || (open.headings && !/^(md|markdown)$/.test(open.info))) {
      drop();
      open = { at, mark, info, headings: false };
    }
  }
  drop();
  return { fenced, endsInFence: open !== undefined };
}

/** Blanks tool output, and turns underlined titles into headings. */
function blankNoise(lines: string[]): void {
  for (const [at, line] of lines.entries()) {
    if (/^\[(?:output truncated|\.\.\.)[^\]]*\]$|^EOF$/i.test(line)) lines[at] = "";
    else if (
      /^(?:={3,}|-{4,}) *$/.test(line) &&
      !lines[at - 2]?.trim() &&
      /^[\p{L}\p{N}[][^:]{0,100}[^.:\s]$/u.test(lines[at - 1] ?? "")
    ) {
      lines[at - 1] = `${line.startsWith("=") ? "#" : "##"} ${lines[at - 1] ?? ""}`;
      lines[at] = "";
    } else if (/^#{2,4}(?=\[?\d{4})/.test(line)) lines[at] = line.replace(/^#+/, "$& ");
  }
}

/** "❌ this" with "✅ that" below it is a don't and a do. A tick alone is mostly a status. */
function labelMarks(lines: string[]): void {
  const labelled = (line: string, mark: string, label: string) =>
    line.replace(new RegExp(`^( *(?:[-*] )?)${mark} *(?![^:]{1,15}:)(?=\\S)`, "u"), `$1**${label}:** `);
  let lastCross = -Infinity;
  for (const [at, line] of lines.entries()) {
    if (line.includes("❌")) lastCross = at;
    if (at - lastCross <= 2) lines[at] = labelled(labelled(line, "❌", "Don't"), "✅", "Do");
  }
}
