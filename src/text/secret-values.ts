import { kindOfName, type NameKind, wordsOfName } from "./secret-names.js";

/**
 * How a value is tied to its name. A `setting` cannot be prose, a message or a variable: `DB_PASS=x`. A `literal` may be
 * a message: `password: "x"`. What is `labelled` may be any of them: `password: x`. What is `beside` its name, after a
 * dash or on the next line, often describes it. What is `mentioned` is usually prose: "the password is x".
 */
export type Tie = "setting" | "literal" | "labelled" | "beside" | "mentioned";

/** How much a value looks like a secret, from least to most. */
const LOOKS = ["harmless", "phrase", "words", "name", "mixed", "generated"] as const;
type Look = (typeof LOOKS)[number];

/** The less that the name and the tie say, the more the value itself must. */
const NEEDED: Record<NameKind, Partial<Record<Tie, Look>>> = {
  password: { setting: "phrase", literal: "words", labelled: "name", beside: "name", mentioned: "mixed" },
  key: { setting: "name", literal: "name", labelled: "name", beside: "mixed", mentioned: "generated" },
  related: { setting: "generated", literal: "generated", labelled: "generated" },
};
const SHORTEST: Record<NameKind, number> = { password: 5, key: 6, related: 16 };

export function isSecretValue(value: string, kind: NameKind, tie: Tie): boolean {
  const needed = NEEDED[kind][tie];
  if (needed === undefined || value.length < SHORTEST[kind]) return false;
  // Under another name, a number is a count.
  if (/^\d+$/.test(value)) return kind === "password" && tie !== "mentioned" && value.length >= 6;
  return LOOKS.indexOf(lookOf(value, kind)) >= LOOKS.indexOf(needed);
}

/** A call, an index or a generic type, of which the end may be cut off. */
const EXPRESSION = /^[A-Za-z_][\w.:?!]*[(<[][\w.*&$-]*(?:$|[\s"'=,:()[\]{<>])/;
/** A variable, a placeholder, a flag, a mask, or our own mark. */
const STANDS_IN =
  /^(?:\$[{(]|\$(?:env:)?[A-Za-z_]\w*(?:$|[^\w!@#%^&*$])|%\w+%|%(?:\(|[sd]\b)|[<{[(‹]|--|#\{|[!@][A-Za-z]+$)|\*{3}|x{4}|X{4}|\.{3}|…|•/;
/** An address, a path, a member such as `env.TOKEN`, or a constant. */
const REFERENCE =
  /^(?:[a-z][\w+.-]*:\/\/|arn:|(?:\.{1,2}|~)?\/[\w.-]+(?:\/|$)|[A-Za-z]:\\|[\w.-]+(?:\/[\w.-]+)*\.[a-z]{1,5}(?::\d+)?$|(?:[A-Za-z_]\w*(?:\??\.|::|->))+[A-Za-z_]\w*(?:\.\d+|!)?$|[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$)/;
/** People join the words of a password with dots, too. */
const DOTTED = /^[A-Za-z]\w*(?:\.\w+)+$/;
/** What shows such words to be a member or a file after all. */
const IN_CODE =
  /^(?:args|cfg|conf|config|ctx|data|form|input|opts|options|os|params|process|props|req|request|self|settings|state|this|user|vars?)\.|\benv\b|pass|pw|secret|cred|crypt|hash|\.(?:[cm]?[jt]sx?|cs|go|ini|java|json|md|php|py|rb|rs|sh|toml|txt|vue|xml|ya?ml)$/i;
/** `color-primary-500` is a token too, of a design system. */
const STYLE = /^(?:bg|border|colou?r|font|radius|shadow|size|space|spacing|surface|text)[-./][a-z\d./-]+$/;
/** Terms that have a digit in them: an algorithm, an encoding, a type, a quantity, a version or a date. */
const TERM =
  /^(?:(?:(?:aes|argon|base|blake|chacha|ed|[ehpr]s|fido|float|md|oauth|pbkdf|pkcs|rsa|sha|u?int|utf|uuidv?|x)-?\d+(?:\.\d)?(?:id|i|d|url|array)?(?:[-/][a-z\d]+)*)|[~≥]?\d{1,4}(?:[-–.,/]\d+)*\+?(?:-[a-z]+|[a-z]{1,3}|chars?|bits?|bytes?|mins?|hours?|days?)?|v\d+(?:\.\d+)*)$/i;
/** What documentation and code write where a password would be. */
const NOT_A_PASSWORD = new Set(
  `admin boolean bytes changeme current default disabled dummy empty enabled example false hashed hidden invalid masked
  missing never number optional placeholder postgres prompt redacted required sample string test true undefined unknown
  unset value varchar wrong your`.split(/\s+/),
);

function lookOf(value: string, kind: NameKind): Look {
  if (STANDS_IN.test(value) || EXPRESSION.test(value)) return "harmless";
  if (looksGenerated(value)) return /^[a-z]+:\/\//.test(value) ? "harmless" : "generated";
  const isDottedPassword = kind === "password" && DOTTED.test(value) && !IN_CODE.test(value);
  if (REFERENCE.test(value) && !isDottedPassword) return "harmless";
  if (TERM.test(value) || (kind !== "password" && STYLE.test(value))) return "harmless";
  if (/\s/.test(value)) return lookOfSeveral(value, kind);
  if (!/\p{L}/u.test(value)) return "harmless";
  if (/[\p{L}\d][!@#$%^&*+=?~]+[\p{L}\d]|\d[!@#$%^&*?]|^[@#$%^&].*\d/u.test(value)) return "mixed";
  if (/\d/.test(value)) return /[-_./:]/.test(value) ? "name" : "mixed";
  if (value.length >= 24 && /^[A-Za-z]+$/.test(value) && wordsOfName(value).length > 6) return "mixed";
  return isPlaceholder(value) ? "harmless" : "words";
}

function lookOfSeveral(words: string, kind: NameKind): Look {
  const hasSecretWord = words.split(/\s+/).some((word) => isSecretValue(word, kind, "mentioned"));
  if (hasSecretWord || looksLikePassphrase(words)) return "words";
  return isPlaceholder(words) ? "harmless" : "phrase";
}

/** `your-password`, `newPassword`, `changeme`. */
const isPlaceholder = (value: string): boolean =>
  kindOfName(value) !== undefined || wordsOfName(value).some((word) => NOT_A_PASSWORD.has(word));

/** A few words that are no message, such as "Enter it again". */
const looksLikePassphrase = (value: string): boolean =>
  /^\S+(?: \S+){2,7}$/.test(value) && /^[a-z]|\d[!@#$%^&*]|[a-z]\d/.test(value) && !isPlaceholder(value);

/** A stretch that changes between digits, capitals and small letters more often than any name does. */
function looksGenerated(value: string): boolean {
  const isUuid = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i.test(value);
  const stretches = value.match(/[A-Za-z\d+]{16,}/g) ?? [];
  return isUuid || stretches.some((each) => (each.match(/\d+|[A-Z]?[a-z]+|[A-Z]+/g)?.length ?? 0) * 3.5 > each.length);
}
