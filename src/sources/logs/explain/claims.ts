import type { Entry } from "../../../evidence/entry.js";
import type { Limits } from "../../../settings/schema.js";
import { essenceOf } from "../../../text/tokens.js";
import type { Log } from "../discovery.js";
import { isTooLong, roleName } from "../parse.js";
import { cleanStatement, revisionOf } from "../revision.js";
import type { Reason, Taken } from "./explanation.js";

/** Words that a reader took from the file, and what became of them. */
export interface Claim extends Taken {
  line: number;
  /** Of the words as the reader gave them. */
  essence: string;
  dropped?: Reason;
}

export interface Judged {
  /** Its first line, or that of a statement above it. */
  start: number;
  role: string;
  counts: boolean;
  claims: Claim[];
}

/** Puts an entry through the same cleaning as any reading does. */
export function judge(entry: Entry, log: Log, limits: Limits): Judged {
  const role = roleName(log.role ?? entry.role ?? log.fallbackRole);
  const tooLong = isTooLong(entry, limits);
  const [revision] = tooLong ? [] : revisionOf(entry, log, role, cleanStatement);
  const counts = revision !== undefined && !revision.retracted;
  const held = new Set(counts ? revision.statements.map(({ text }) => text) : []);

  const claimOf = (kind: Taken["kind"], raw: string, line: number): Claim => {
    const text = tooLong ? undefined : cleanStatement(raw)?.text;
    const claim = { kind, text: text ?? "", entry: entry.line, line, essence: essenceOf(raw) };
    if (tooLong) return { ...claim, dropped: "too-long" };
    if (text === undefined) return { ...claim, dropped: "placeholder" };
    return counts && (kind === "title" || held.has(text)) ? claim : { ...claim, dropped: "retracted" };
  };
  const claims = entry.statements.map(({ kind, text, line }) => claimOf(kind, text, line));
  return {
    start: claims.reduce((first, { line }) => Math.min(first, line), entry.line),
    role,
    counts,
    claims: revision && entry.title ? [claimOf("title", entry.title, entry.line), ...claims] : claims,
  };
}
