import { maskCode, splitProse } from "../../text/code-spans.js";

const WITHDRAWN =
  "obsolete|outdated|superseded|retracted|withdrawn|no longer (?:true|valid|relevant|needed|applies|applicable)";
/** "Deprecated: the v1 client" and "(wrong region)" are lessons, so these words withdraw an entry only as a tag or a status. */
const ANY = `${WITHDRAWN}|deprecated|replaced|invalid|disproved|wrong`;
/** What may follow such a word in a mark: by what, since when, or why. */
const DETAIL = String.raw`(?:(?: by| on| since| as of|:|,| [—–-]| (?=\d))[^\])]{0,120})?`;
/** Where a new sentence starts. "Use fetch, not request (obsolete)" speaks of the library, not of the entry. */
const AFTER_A_STOP = String.raw`(?<=[.!?] |[—–] |~~ )`;

const MARKS = [
  new RegExp(String.raw`^\W{0,4}\[(?:${ANY})${DETAIL}\](?!\()|\[(?:${ANY})${DETAIL}\]\W{0,3}$`, "i"),
  new RegExp(String.raw`^\W{0,4}\((?:${WITHDRAWN})${DETAIL}\)|${AFTER_A_STOP}\((?:${ANY})${DETAIL}\.?\)\W{0,3}$`, "i"),
  new RegExp(
    String.raw`^\W{0,4}(?:${WITHDRAWN})(?: (?:by|on|since|as of) [^:]{1,60}| \([^)]{1,60}\)| [\d-]{10})?\*{0,2} ?(?::|[—–-] )`,
    "i",
  ),
  /^\W{0,4}(?:OBSOLETE|OUTDATED|SUPERSEDED|RETRACTED|WITHDRAWN)\W(?!\s*[A-Z]{2})/,
  new RegExp(
    String.raw`${AFTER_A_STOP}[*_]{0,2}(?:(?:update|edit)\W{1,4})?(?:(?:${WITHDRAWN})${DETAIL}|replaced by the (?:rule|entry|lesson)\b.{0,60})[*_.]{0,4}$`,
    "i",
  ),
];
const HEADING_MARKS = [
  ...MARKS,
  new RegExp(
    String.raw`\[(?:${ANY})${DETAIL}\]|\((?:${WITHDRAWN})${DETAIL}\)\W*$|(?:^\W*|[—–-] )(?:${WITHDRAWN})(?: by .*|\W*$|: )`,
    "i",
  ),
  /\((?:DEPRECATED|REPLACED|INVALID|WRONG)\)\W*$/,
  new RegExp(String.raw`^\W*(?:${WITHDRAWN}|deprecated) (?:lessons|learnings|entries|rules|advice|notes)\W*$`, "i"),
];
const STATUS = new RegExp(String.raw`^\W*(?:${ANY})(?:[_-]by)?${DETAIL}\W*(?:\(.*)?$`, "i");
const POINTS_TO_SUCCESSOR = /^\W{0,4}(?:superseded|replaced|obsoleted)[ _-]by\**:\W*(?!none|n\/a)\w/im;
/** After struck words, this tells why they went and is no correction. */
const EXCUSE = new RegExp(
  String.raw`^\(.*\)\.?$|^(?:\([^)]*\) )?(?:${WITHDRAWN}|(?:fixed|resolved|removed)\b|(?:this |that )?was wrong|(?:${ANY})(?:\W*$|[:,]| by | [—–-] ))`,
  "i",
);
const STRUCK = /~~(?=\S).+?~~|<(del|s|strike)>.+?<\/\1>/gi;

export const isRetractedStatus = (status: unknown): boolean => typeof status === "string" && STATUS.test(status);

export function isRetractedHeading(heading: string): boolean {
  const masked = maskCode(heading.slice(0, 300));
  return (
    HEADING_MARKS.some((mark) => mark.test(masked)) || (heading.includes("~~") && correctionOf(heading).holds === "")
  );
}

/** Whether a line below an entry withdraws it. A list item with a mark may only be withdrawing itself. */
export const isRetractingNote = (text: string, isItem: boolean): boolean =>
  POINTS_TO_SUCCESSOR.test(text) || (!isItem && correctionOf(text).marked);

export interface Correction {
  /** The text without its mark, which is how it read before it got one. */
  original: string;
  /** What still holds: nothing if it is marked, else all that is not struck through. */
  holds: string;
  marked: boolean;
}

export function correctionOf(text: string): Correction {
  const masked = maskCode(text);
  const mark = MARKS.map((each) => each.exec(masked)).find(Boolean);
  if (mark)
    return { original: text.slice(0, mark.index) + text.slice(mark.index + mark[0].length), holds: "", marked: true };
  const rest = /~~|<\/(?:del|s|strike)>/i.test(masked) ? splitProse(text, STRUCK).join(" ") : text;
  if (rest === text) return { original: text, holds: text, marked: false };
  const holds = rest.replace(/^[\s→—–:.,-]+/, "");
  return { original: text, holds: !holds.includes(" ") || EXCUSE.test(holds) ? "" : holds, marked: false };
}
