import type { LessonRequest } from "../domain/request.js";

export interface CommentCommand {
  name: "approve" | "reject" | "modify" | "rollback" | "propose";
  /** The reason, the note or the new text. */
  argument: string;
  never: boolean;
}

const COMMAND = /^ {0,3}\/(approve|reject|modify|rollback|propose)-amendment(?![\w-])[:.!,]?/i;
/** Phones turn two hyphens into a dash. */
const NEVER = /(?:^|\s)(?:--|[—–])never(?=\s|$)/i;

/** The commands that open a line of a comment. One that is quoted, fenced or hidden is only being talked about. */
export function parseCommands(body: string): CommentCommand[] {
  const parts: string[][] = [];
  let fence: string | undefined;
  for (const line of body.replace(/<!--[^]*?(?:-->|$)/g, "").split(/\r?\n/)) {
    const mark = /^ {0,3}(`{3,}|~{3,})/.exec(line)?.[1];
    if (mark && (!fence || mark.startsWith(fence))) fence = fence ? undefined : mark;
    if (!fence && COMMAND.test(line)) parts.push([line]);
    else parts.at(-1)?.push(line);
  }
  return parts.map(commandOf);
}

/** On a proposal, only the first counts. */
export const parseCommand = (body: string): CommentCommand | undefined => parseCommands(body)[0];

function commandOf([line = "", ...below]: readonly string[]): CommentCommand {
  const name = COMMAND.exec(line)?.[1]?.toLowerCase() as CommentCommand["name"];
  const first = line.replace(COMMAND, "");
  // The argument runs to the end of its paragraph, so that a mail's signature stays out.
  const [rest = ""] = [first, ...below]
    .join("\n")
    .trim()
    .split(/\n[ \t]*\n/, 1);
  const never = name === "reject" && NEVER.test(first);
  return { name, argument: (never ? rest.replace(NEVER, " ") : rest).replace(/\s+/g, " ").trim(), never };
}

/** An id is often copied with its backticks. */
const PATTERN_ID = /^`?((?:pat|stale)-[\w-]{1,40})`?[:.,]?(?: |$)/i;
const ALLOW_UNSAFE = /(?:^|\s)(?:--|[—–])allow-unsafe(?=\s|$)/i;

/** What a command on the dashboard asks for. Undefined unless it proposes or rejects a pattern or a finding. */
export function requestIn(
  { name, argument, never }: CommentCommand,
  asker: Pick<LessonRequest, "by" | "at" | "commentId">,
): LessonRequest | undefined {
  const words = argument.replace(ALLOW_UNSAFE, "").trim();
  const patternId = PATTERN_ID.exec(words)?.[1]?.toLowerCase();
  if (patternId === undefined) return undefined;
  const rest = words.replace(PATTERN_ID, "");
  if (name === "reject") return { ...asker, patternId, type: "dismiss", notes: rest || "No reason given.", never };
  if (name !== "propose") return undefined;
  return { ...asker, patternId, type: "propose", text: rest || undefined, allowUnsafe: ALLOW_UNSAFE.test(argument) };
}
