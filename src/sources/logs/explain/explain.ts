import { unique } from "../../../domain/collections.js";
import type { Limits } from "../../../settings/schema.js";
import { cleanText } from "../../../text/clean.js";
import { plainText } from "../../../text/encoding.js";
import { essenceOf } from "../../../text/tokens.js";
import { sidesOf } from "../conflicts.js";
import type { Log } from "../discovery.js";
import { holdsRecords, type ReadContext } from "../format.js";
import { logParser } from "../parse.js";
import { isPlaceholder } from "../placeholders.js";
import { publicPartOf, shownRecords } from "../private.js";
import { judge } from "./claims.js";
import type { ExplainedPart, Explanation, Reason } from "./explanation.js";
import { type Matched, matchParts } from "./match.js";
import { markdownParts, recordParts } from "./parts.js";

/** What a log's reader takes from each part of it. The reader is only asked for its entries, so any will do. */
export function explain(log: Log, content: Buffer, limits: Limits): Explanation {
  const { warnings } = logParser(limits)(log, content);
  const quiet = () => undefined;
  const whole = plainText(content);
  const context: ReadContext = {
    path: log.path,
    limits,
    fields: log.fields,
    warn: quiet,
    remembered: (_source, _line, read) => read(),
  };
  const sides = sidesOf(whole, quiet).map((side) => {
    const text = publicPartOf(log.path, side);
    const found = log.read(text, context);
    const entries = found.map((entry) => judge(entry, log, limits));
    const parts = holdsRecords(log.path) ? recordParts(shownRecords(log.path, text)) : markdownParts(text, context);
    return { entries, parts: matchParts(parts, entries).map((each) => explained(each, limits)) };
  });
  const [ours, theirs] = sides;
  const parts = withOtherSide(ours?.parts ?? [], theirs?.parts ?? [], ({ line, text }) => `${line} ${text}`);
  const entries = withOtherSide(ours?.entries ?? [], theirs?.entries ?? [], ({ start }) => String(start));
  const counted = entries.filter(({ counts }) => counts);
  return {
    file: log.path,
    format: log.format,
    entries: counted.length,
    roles: unique(counted.map(({ role }) => role)),
    parts: joinRuns(parts.sort((a, b) => a.line - b.line)),
    warnings,
  };
}

/** The two sides of a merge conflict share most of the file. */
function withOtherSide<T>(ours: T[], theirs: T[], keyOf: (each: T) => string): T[] {
  const known = new Set(ours.map(keyOf));
  return [...ours, ...theirs.filter((each) => !known.has(keyOf(each)))];
}

function explained(matched: Matched, limits: Limits): ExplainedPart {
  const { line, endLine, text: source, words } = matched.part;
  const text = source.length > limits.entryLength ? "" : source;
  const essence = essenceOf(words);
  const taken = matched.claims
    .filter(({ dropped }) => !dropped)
    // Of a statement that runs over several parts, each shows its share.
    .map((claim) => ({
      kind: claim.kind,
      text:
        essence && claim.essence !== essence && claim.essence.includes(essence)
          ? shareOf(claim.text, words)
          : claim.text,
      entry: claim.entry,
    }));
  return { line, endLine, text, taken, ...(!taken.length && { reason: reasonOf(matched, limits) }) };
}

/** The part's words, unless the statement holds less of them: some were struck out, or redacted as part of a whole. */
function shareOf(statement: string, words: string): string {
  const share = cleanText(words);
  return essenceOf(statement).includes(essenceOf(share)) ? share : statement;
}

function reasonOf({ part, claims, besideEntry }: Matched, limits: Limits): Reason {
  const dropped = claims.find((claim) => claim.dropped)?.dropped;
  if (dropped) return dropped;
  if (part.text.length > limits.entryLength) return "too-long";
  return part.reason ?? (isPlaceholder(part.words) ? "placeholder" : besideEntry ? "beside-lesson" : "no-lesson");
}

/** Lines that follow each other and are left out for one reason are one part, such as a fenced example. */
function joinRuns(parts: readonly ExplainedPart[]): ExplainedPart[] {
  const joined: ExplainedPart[] = [];
  for (const part of parts) {
    const last = joined.at(-1);
    if (last && part.reason && last.reason === part.reason && part.line <= last.endLine + 1)
      Object.assign(last, { endLine: part.endLine, text: `${last.text}\n${part.text}` });
    else joined.push({ ...part });
  }
  // Only now, since a secret may span lines and is recognised whole.
  return joined.map((part) => ({ ...part, text: cleanText(part.text) }));
}
