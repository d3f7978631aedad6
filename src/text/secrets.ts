import { CREDENTIAL, labelledSecrets, type Range } from "./secret-labels.js";
import { isSecretValue, looksGenerated } from "./secret-values.js";
import { secretRanges } from "./secretlint.js";

export const REDACTED = "[redacted]";

/** What secretlint misses: more kinds, and tokens that were cut short. Every quantifier is bounded or follows a fixed prefix, so that a long line costs no more than its length. */
const TOKENS = [
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[^]*?(?:-----END [A-Z ]{0,40}-----|$)/,
  /\b(?:gh[pousr]_(?:\d{1,12}_)?[A-Za-z0-9]{20,}(?:[\w-]*(?:\.[\w-]{8,}){2})?|github_pat_\w{20,}|glpat-[\w-]{20,})/,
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

/** People leave `@` and `/` in a password unescaped, so it runs to the last `@` before the host. A port is none. */
const IN_ADDRESS =
  /(?<=:\/\/)([^\s/:@]{0,100})(?::(?!\d+[/?]|[${<][\w{}]{1,40}>?\/)([^\s@"`]{1,300}(?:@(?:[^\s/.:@"`,]{0,100}\/[^\s@"`,]{0,100}(?<!\/)|[^\s/@"`,]{0,100})){0,4}))?@/g;
const VARIABLE = /^(?:\$[A-Z_]+|\$?\{\w+\}|<[\w-]+>)$/;
/** Go's MySQL driver takes an address with no scheme: `user:x@tcp(host)/db`. */
const BEFORE_PROTOCOL = /(?<=\w:)(?!\/\/)[^\s"`]{1,100}(?=@(?:tcp[46]?|unix)\()/g;

function withoutLogins(text: string): string {
  if (!text.includes("@")) return text;
  return text
    .replace(IN_ADDRESS, (login, user: string, password: string | undefined) =>
      (password === undefined ? looksGenerated(user) : !VARIABLE.test(password)) ? `${REDACTED}@` : login,
    )
    .replace(BEFORE_PROTOCOL, (password) => (isSecretValue(password, "anything", false) ? REDACTED : password));
}

/** A paragraph or a list item ends here. One that ends in a colon goes on below. */
const PASSAGE_END = /(\n(?<!:\**\r?\n)(?=[ \t\r]{0,40}(?:\n|[-*+] |\d{1,3}\. )))/;
/** Beside the names of credentials, what carries one. */
const NAMES_CREDENTIAL = new RegExp(
  String.raw`${CREDENTIAL}|credential|\bcreds\b|authorization|bearer|basic |cookie|clave|clé|schlüssel|ключ|_key|auth["']? ?[=:]|\b(?:key|pass|pat|pw|session(?:_?id)?|sig|signature)["']? ?[=:](?<!\w key:)`,
  "i",
);
const WORD = /[\w+/~-][\w+/.~-]*(?<!\.)(?:==|=(?![\w"'$]))?/g;

/** Wherever it stands in a passage that names a credential, a word that looks generated is taken for it. */
function withoutGenerated(text: string): string {
  const redactWord = (word: string) => (word.length >= 10 && looksGenerated(word) ? REDACTED : word);
  return text
    .split(PASSAGE_END)
    .map((passage) => (NAMES_CREDENTIAL.test(passage) ? passage.replace(WORD, redactWord) : passage))
    .join("");
}

export function removeSecrets(text: string): string {
  const rest = withoutSecretCells(withoutLogins(text.replace(TOKEN, REDACTED)));
  return withoutGenerated(without(rest, secretRanges(rest)));
}

/** For a document that is about to be taken apart, where a secret would be parted from its label. Lines stay. */
export const withoutSecretCells = (text: string): string => without(text, labelledSecrets(text));

/** The ranges may overlap. */
function without(text: string, ranges: readonly Range[]): string {
  let result = "";
  let done = 0;
  for (const [start, end] of ranges.toSorted((a, b) => a[0] - b[0])) {
    if (start >= done) result += text.slice(done, start) + REDACTED;
    done = Math.max(done, end);
  }
  return result + text.slice(done);
}
