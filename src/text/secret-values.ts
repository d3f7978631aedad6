import { isFunctionWord } from "./tokens.js";

/**
 * The least that a value must show to be taken for a secret. Anything will do after `DB_PASS=`, one word after
 * `Password:`, and a word with a digit after `token:`. After "the password is" it must mix letters and digits, and
 * after "the token is" it must be long too.
 */
export type Needs = "anything" | "word" | "digit" | "mixed" | "long";

/** A variable, a placeholder, a flag, a mask, or our own mark. */
const STANDS_IN =
  /^(?:\$[{(]|\$(?:env:)?[A-Za-z_]\w*(?:$|[^\w!@#%^&*$])|%\w+%|%(?:\(|[sd]\b)|[<{[(‹]|--|#\{|[!@][A-Za-z]+$)|\*{3}|x{4}|X{4}|\.{3}|…|•/;
/** A call, an index or a generic type, of which the end may be cut off. */
const EXPRESSION = /^[A-Za-z_][\w.:?!]*[(<[][\w.*&$-]*(?:$|[\s"'=,:()[\]{<>])/;
/** An address, a path, a file in a folder, or a constant. */
const REFERENCE =
  /^(?:[a-z][\w+.-]*:\/\/|arn:|(?:\.{1,2}|~)?\/[\w.-]+(?:\/|$)|[A-Za-z]:\\|(?:[\w.-]+\/)+[\w.-]+\.[a-z]{1,5}(?::\d+)?$|[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$)/;
/** An algorithm, an encoding, a type, a quantity, a version or a date. */
const TERM =
  /^(?:(?:aes|argon|base|blake|chacha|ed|[ehpr]s|fido|float|md|oauth|pbkdf|pkcs|rsa|sha|u?int|utf|uuidv?|x)-?\d+(?:\.\d)?(?:id|i|d|url|array)?(?:[-/][a-z\d]+)*|[~≥]?\d{1,4}(?:[-–.,/]\d+)*\+?(?:-[a-z]+|[a-z]{1,3}|chars?|bits?|bytes?|mins?|hours?|days?)?|v\d+(?:\.\d+)*(?:-?(?:alpha|beta|rc)\.?\d*)?)$/i;
/** `color-primary-500` is a token too, of a design system. */
const STYLE = /^(?:bg|border|colou?r|font|radius|shadow|size|space|spacing|surface|text)[-./][a-z\d./-]+$/;
/** What documentation and code write where a password would be. */
const PLACEHOLDER =
  /pass|pw|secret|token|crypt|hash|your|(?<![a-z])(?:admin|argument|boolean|bytes|changeme|default|disabled|dummy|empty|enabled|env|example|false|header|hidden|invalid|key|masked|missing|never|number|option|optional|parameter|placeholder|postgres|prompt|redacted|required|sample|scheme|string|test|undefined|unknown|unset|value|varchar|wrong)(?![a-z])/i;
const MEMBER = /^[A-Za-z_]\w*(?:(?:\??\.|::|->)[A-Za-z_]\w*)+!?$/;
const SYMBOL_INSIDE = /[\p{L}\d][!@#$%^&*+=?~]+[\p{L}\d]|\d[!@#$%^&*?]|^[@#$%^&].*\d/u;
/** One word, or several with dashes between. `userInput` and `user.input` are code. */
const PLAIN_WORD = /^\p{L}\p{Ll}*(?:-\p{L}+)*$/u;

export function isSecretValue(value: string, needs: Needs, isQuoted: boolean): boolean {
  if (needs === "long")
    return /^[A-Za-z\d]{16,}$/.test(value) && (pieceLengthOf(value) < 3.5 || /^[a-z]*\d[a-z\d]*$/.test(value));
  if (value.length < 5 || [STANDS_IN, EXPRESSION, REFERENCE].some((each) => each.test(value))) return false;
  const takesWords = needs === "anything" || needs === "word";
  if (/^\d{6,}$/.test(value)) return takesWords;
  if (TERM.test(value) || STYLE.test(value) || !/\p{L}/u.test(value)) return false;
  if (/\s/.test(value)) {
    if (value.split(/\s+/).some((word) => isSecretValue(word, "mixed", false))) return needs !== "mixed";
    const isPassphrase = needs === "word" && (/^[a-z]+(?: [a-z]+){2,7}$/.test(value) || isWordSalad(value));
    return (needs === "anything" || isPassphrase) && !PLACEHOLDER.test(value);
  }
  if (MEMBER.test(value) && PLACEHOLDER.test(value)) return false;
  if (SYMBOL_INSIDE.test(value)) return true;
  if (/\d/.test(value)) return needs !== "mixed" || isMixed(value);
  if (!takesWords || PLACEHOLDER.test(value)) return false;
  return needs === "anything" || PLAIN_WORD.test(value) || (isQuoted && !MEMBER.test(value));
}

/** Words with no grammar between them. A prompt or an error message has some. */
export function isWordSalad(value: string): boolean {
  const words = value.match(/[\p{L}\d]+/gu) ?? [];
  const isGrammar = (word: string) => isFunctionWord(word) || PLACEHOLDER.test(word);
  return words.length >= 3 && words.length <= 24 && !words.some(isGrammar);
}

/** `ab12` and `ab12.cd34`, but not a name with a number in it, such as `spacing-2xl`. */
function isMixed(value: string): boolean {
  const parts = value.split(/[-_./:]/);
  return parts.filter((part) => /\d/.test(part) && /\p{L}/u.test(part)).length >= Math.min(2, parts.length);
}

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;
/** A commit's id, or a ULID. */
const ID = /^(?:[\da-f]{7,12}|[\da-f]{40}|01[\dA-Z]{24})$/;
const BASE64 = /^(?=.*[a-z])(?=.*[A-Z])[A-Za-z\d+/]{24,}=*$/;
/** A file, an address, or a path that starts with a word. A key in base64 has slashes too. */
const PATH = /\.[a-z]{1,5}$|^(?:\/\/|[.~/]{0,3}[a-z][a-z.-]{2,}\/)/;

/** Whether a word changes between digits, capitals and small letters more often than a name does. */
export function looksGenerated(word: string): boolean {
  if (PATH.test(word)) return false;
  if (UUID.test(word)) return true;
  if (BASE64.test(word) && pieceLengthOf(word.replace(/[+/=]/g, "")) < 2.3) return true;
  return (word.match(/[A-Za-z\d]{10,}/g) ?? []).some((stretch) => !ID.test(stretch) && changesOften(stretch));
}

const pieceLengthOf = (stretch: string): number =>
  stretch.length / (stretch.match(/\d+|[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g)?.length ?? 1);

function changesOften(stretch: string): boolean {
  const numbers = stretch.match(/\d+/g)?.length ?? 0;
  if (numbers >= 4) return true;
  if (numbers >= 2 || stretch.length >= 20) return pieceLengthOf(stretch) < 2.6;
  return stretch.length >= 12 && pieceLengthOf(stretch) < 2.2;
}
