import { maskCode, splitProse } from "../../text/code-spans.js";

const WITHDRAWN =
  "obsolete|outdated|superseded|retracted|withdrawn|no longer (?:true|valid|relevant|needed|applies|applicable)";
/** "Deprecated: the v1 client" is a lesson, so these words withdraw an entry only as a tag or a status. */
const ANY = `${WITHDRAWN}|deprecated|replaced|invalid|disproved|wrong`;

const BRACKETED = new RegExp(
  String.raw`^\W{0,4}[[(](?:${ANY})\b[^\])]{0,80}[\])](?!\()|\[(?:${ANY})\b[^\]]{0,80}\]\W{0,3}$`,
  "i",
);
const LEADING = new RegExp(
  String.raw`^\W{0,4}(?:${WITHDRAWN})(?: (?:by|on|since|as of) [^:]{1,60}| \([^)]{1,60}\)| [\d-]{10})?\*{0,2} ?(?::|[—–-] )`,
  "i",
);
/** "Use fetch, not request (obsolete)" speaks of the library. A remark on the entry is a sentence of its own. */
const TRAILING = new RegExp(
  String.raw`(?<=[.!?] |[—–] |~~ )[(*_]{0,3}(?:${WITHDRAWN})(?:(?::| by| on| since|,| [—–-]) [^.]{1,120})?[)*_.]{0,4}$`,
  "i",
);
const IN_HEADING = new RegExp(
  String.raw`[[(](?:${ANY})\b|(?:^\W*|[—–:-] )(?:${WITHDRAWN})(?: by .*|\W*$|:| [—–-] )|^\W*(?:${ANY}) (?:lessons|learnings|entries|rules|advice|notes)\W*$`,
  "i",
);
const STATUS = new RegExp(String.raw`^\W*(?:${ANY})\b`, "i");
const STRUCK = /~~(?=\S).+?~~|<(del|s|strike)>.+?<\/\1>/gi;

export const isRetractedStatus = (status: unknown): boolean => typeof status === "string" && STATUS.test(status);

export const isRetractedHeading = (heading: string): boolean =>
  IN_HEADING.test(maskCode(heading.slice(0, 300))) || (heading.includes("~~") && correctionOf(heading).holds === "");

export interface Correction {
  /** The text without its mark, which is how it read before it got one. */
  original: string;
  /** What still holds: nothing if it is marked, else all that is not struck through. */
  holds: string;
  marked: boolean;
}

export function correctionOf(text: string): Correction {
  const masked = maskCode(text);
  const mark = BRACKETED.exec(masked) ?? LEADING.exec(masked) ?? TRAILING.exec(masked);
  if (mark)
    return { original: text.slice(0, mark.index) + text.slice(mark.index + mark[0].length), holds: "", marked: true };
  const rest = /~~|<\/(?:del|s|strike)>/i.test(masked) ? splitProse(text, STRUCK).join(" ") : text;
  if (rest === text) return { original: text, holds: text, marked: false };
  // What follows a struck sentence is its correction, or only a note on why it went.
  const holds = rest.replace(/^[\s→—–:.,-]+/, "");
  const isNote = /^\(.*\)\.?$/.test(holds) || holds.split(" ").length < 3 || STATUS.test(holds);
  return { original: text, holds: isNote ? "" : holds, marked: false };
}
