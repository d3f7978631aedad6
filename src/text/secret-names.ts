/** The name goes on into another word (`tokenizer`, `secretary`), or counts a model's tokens. */
const ANOTHER_WORD = /^(?:token(?:s|i[sz]|omic)|secret(?:ar|ion|lint)|passwordless)/i;
/** The last word of a name that says something about a secret, and does not hold one. */
const ATTRIBUTES = new Set(
  `address algo algorithm arn at budget cache class count dir encoding endpoint env expires expiry field file format header
  id kind label len length lifetime limit manager method mode model name param path pattern policy prefix provider ref
  regex scope size source store strategy timeout ttl type uri url usage var version`.split(/\s+/),
);
/** A variable, a placeholder or a call. */
const EXPRESSION = /^[$<{[]|\(/;
/** Where the value is to be found, or of what type it is. */
const REFERENCE =
  /^(?:(?:process\.env|import\.meta|os\.environ|env|secrets|config|settings|this|self)[.[]|(?:\.{1,2}|~)?\/[\w.-]+\/|https?:\/\/|(?:Uint|Int)\d+Array\b)/;

/** Whether `name=value` gives a secret away. The name begins at the word that made it suspect, such as `token`. */
export function isSecretValue(name: string, value: string): boolean {
  if (EXPRESSION.test(value) || !looksRandom(value)) return false;
  const last = name.split(/_|(?<=[a-z])(?=[A-Z])/).at(-1) ?? "";
  const isInnocent = ANOTHER_WORD.test(name) || ATTRIBUTES.has(last.toLowerCase()) || REFERENCE.test(value);
  return !isInnocent || looksGenerated(value);
}

/** Tells a value from prose, as in `token: required`. */
function looksRandom(value: string): boolean {
  if (/\d/.test(value)) return /[a-z]/i.test(value);
  return value.length >= 24 && /[a-z]/.test(value) && /[A-Z]/.test(value) && !value.includes(".");
}

/** A stretch that changes between digits, capitals and small letters more often than any name does. */
function looksGenerated(value: string): boolean {
  const isUuid = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i.test(value);
  const stretches = value.match(/[A-Za-z\d]{16,}/g) ?? [];
  return isUuid || stretches.some((each) => (each.match(/\d+|[A-Z]?[a-z]+|[A-Z]+/g)?.length ?? 0) * 3.5 > each.length);
}
