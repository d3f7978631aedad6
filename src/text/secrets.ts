import { isSecretValue } from "./secret-names.js";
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

/** Not where a variable or a placeholder stands for the password. */
const URL_PASSWORD = /(:\/\/)[^\s/:@]{0,100}:(?!(?:\$[A-Z_]{1,60}|\$?\{\w{1,60}\}|<[\w-]{1,60}>)@)[^\s/@]{1,300}@/g;
const AUTH_HEADER = /\b(Bearer|Basic) (?=[\w.~+/=-]{0,200}[\d=])[\w.~+/=-]{16,}/g;
const ASSIGNMENT =
  /((?:password|passwd|secret|token|api[_-]?key|access[_-]?key|private[_-]?key)\w{0,20})["']? ?[=:] ?["']?(?=([^\s"'`,;&]{8,300}))/gi;
const VALUE = /[^\s"'`,;&]*/y;

export function removeSecrets(text: string): string {
  const rest = withoutAssignedSecrets(withoutKnownShapes(text));
  let result = "";
  let done = 0;
  for (const [start, end] of secretRanges(rest)) {
    if (start >= done) result += rest.slice(done, start) + REDACTED;
    // Some rules report a range that stops short of the secret's end.
    done = Math.max(done, end + (/^[\w+/=-]*/.exec(rest.slice(end, end + 300))?.[0].length ?? 0));
  }
  return result + rest.slice(done);
}

function withoutKnownShapes(text: string): string {
  return text.replace(TOKEN, REDACTED).replace(URL_PASSWORD, `$1${REDACTED}@`).replace(AUTH_HEADER, `$1 ${REDACTED}`);
}

/** A value that stays is searched too, since an address may hold `?password=…`. */
function withoutAssignedSecrets(text: string): string {
  let result = "";
  let done = 0;
  for (const match of text.matchAll(ASSIGNMENT)) {
    const [lead, name = "", value = ""] = match;
    if (match.index < done || !isSecretValue(name, value)) continue;
    const start = match.index + lead.length;
    result += text.slice(done, start) + REDACTED;
    VALUE.lastIndex = start;
    done = start + (VALUE.exec(text)?.[0].length ?? 0);
  }
  return result + text.slice(done);
}
