import { assignedSecrets, type Range } from "./secret-assignments.js";
import { loginsInAddresses, loginsInCommands, loginsInDataSources, loginsInHeaders } from "./secret-logins.js";
import { secretsInTables } from "./secret-tables.js";
import { secretRanges } from "./secretlint.js";

export const REDACTED = "[redacted]";

/** What secretlint misses: more kinds, and tokens that were cut short. Every quantifier is bounded or follows a fixed prefix, so that a long line costs no more than its length. */
const TOKENS = [
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[^]*?(?:-----END [A-Z ]{0,40}-----|$)/,
  /\b(?:gh[pousr]_[A-Za-z0-9]{20,}|github_pat_\w{20,}|glpat-[\w-]{20,})/,
  /\b(?:sk-(?=[\w-]{0,60}?(?:[\dA-Z]|[a-z]{20}))[\w-]{20,}|[sr]k_(?:live|test)_\w{16,}|whsec_\w{20,}|gsk_\w{30,})/,
  /\b(?:dop_v1_|glsa_|pul-|sntrys_|tskey-|dapi|r8_|pplx-|xai-)(?=\w{0,40}\d)[\w-]{30,}/,
  /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
  /\b(?:AIza[\w-]{30,}|ya29\.[\w-]{20,})/,
  /\b(?:xox[abeoprs]|xapp)-[\w-]{10,}/,
  /hooks\.slack\.com\/services\/[\w/]+/,
  /\b(?:npm_|hf_)[A-Za-z0-9]{30,}|\bpypi-[\w-]{50,}/,
  /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}/,
];
const TOKEN = new RegExp(TOKENS.map((pattern) => pattern.source).join("|"), "g");

const AUTH_SCHEME = /\b(Bearer|Basic) (?=[\w.~+/=-]{0,200}[\d=])[\w.~+/=-]{16,}/g;

/** A line that ends in a colon, a blank one, and a single word. */
const LABEL_AND_BELOW = /^[^\n]{1,200}:[*_ \t]{0,8}\r?\n[ \t]{0,40}\r?\n[ \t]{0,40}\S{1,200}(?=[ \t]{0,40}$)/gm;

/** Each sees what the one before it left. */
const FINDERS = [
  loginsInAddresses,
  loginsInDataSources,
  loginsInHeaders,
  secretsInTables,
  assignedSecrets,
  loginsInCommands,
  secretRanges,
];

export const removeSecrets = (text: string): string =>
  FINDERS.reduce(
    (rest, find) => without(rest, find(rest)),
    text.replace(TOKEN, REDACTED).replace(AUTH_SCHEME, `$1 ${REDACTED}`),
  );

/**
 * For a document that is about to be taken apart, where a secret would be parted from its name: in a table, or in the
 * paragraph below a label. Every line stays where it is.
 */
export function withoutSecretCells(text: string): string {
  const rest = without(text, secretsInTables(text));
  return rest.replace(LABEL_AND_BELOW, (part) => without(part, assignedSecrets(part)));
}

/** The ranges are in order, and may overlap. */
function without(text: string, ranges: readonly Range[]): string {
  let result = "";
  let done = 0;
  for (const [start, end] of ranges) {
    if (start >= done) result += text.slice(done, start) + REDACTED;
    done = Math.max(done, end);
  }
  return result + text.slice(done);
}
