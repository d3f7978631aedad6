/**
 * What a name says of its value. A `password` is made up by a person, and may be any word. A `key` is issued by a
 * machine. A `related` name, such as `secret_name` or `cookie`, usually holds something harmless.
 */
export type NameKind = "password" | "key" | "related";

const wordsIn = (list: string) => new Set(list.split(/\s+/));

/** Every name of a kind has one of these in it, and most words have none. */
export const NAME_HINT = /pass|pw|secret|token|key|cred|auth|cookie|session|sig|pat/i;

/** At the end of a word, since `PGPASSWORD` and `authtoken` are written as one. */
const PASSWORD = /(?:pass(?:word|wd|phrase|code)|pwd|(?:require|store|key|ssh|db)pass)$/;
const KEY = /(?:secret|token|(?:api|access|private|account)key)$/;
/** These are ordinary words too, so they name a password only as the end of an identifier, such as `DB_PASS`. */
const SHORT_FOR_PASSWORD = wordsIn("pass pw");
const RELATED = wordsIn(
  "auth authorization cookie cred credential credentials creds keys passwords pat secrets session sessionid sig signature tokens",
);
const SECRET_KINDS_OF_KEY = wordsIn(
  "access account admin api app application auth client deploy encryption hmac jwt licence license master private role secret service shared signing storage subscription",
);
const OPEN_KINDS_OF_KEY = wordsIn(
  "cache foreign idempotency index lookup object partition primary public publishable row sort",
);
const OPEN_KINDS_OF_TOKEN = wordsIn("color colour css design lexer parser spacing style syntax theme typography");
/** The last word of a name that says something about a secret, and does not hold one. */
const ATTRIBUTES = wordsIn(
  `address algo algorithm arn at budget cache class count dir encoding endpoint env expires expiry field file format header
  id kind label len length lifetime limit manager method mode model name param path pattern policy prefix provider ref
  regex scope size source stdin store strategy timeout ttl type uri url usage var version`,
);
/** What may follow a secret's name in prose without changing what it names: "Password (prod)", "API key for staging". */
const ASIDE = /\s*\([^()]*\)|\s+(?:for|of|on|in|to)\s.*/g;

/** The words of `DB_PASS`, `x-api-key`, `AccountKey` or "API key", in lower case. */
export const wordsOfName = (name: string): string[] =>
  (name.match(/[A-Z]{2,}(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());

/** `before` is the word in front of the name, which tells "API key" from "sort key". */
export function kindOfName(name: string, before = ""): NameKind | undefined {
  const words = wordsOfName(name);
  const kinds = words.map((word, at): NameKind | undefined => {
    const previous = words[at - 1] ?? before.toLowerCase();
    const isLast = at === words.length - 1;
    // `password_hint` holds a word that is no password, so such a name gets no more trust than a key's.
    if (PASSWORD.test(word)) return isLast ? "password" : "key";
    if (word === "token" && OPEN_KINDS_OF_TOKEN.has(previous)) return "related";
    if (KEY.test(word) || (word === "key" && SECRET_KINDS_OF_KEY.has(previous))) return "key";
    if (!isLast) return undefined;
    if (SHORT_FOR_PASSWORD.has(word)) return at > 0 || name.startsWith("--") ? "password" : "related";
    return RELATED.has(word) || (word === "key" && !OPEN_KINDS_OF_KEY.has(previous)) ? "related" : undefined;
  });
  const kind = (["password", "key", "related"] as const).find((each) => kinds.includes(each));
  return kind && ATTRIBUTES.has(words.at(-1) ?? "") ? "related" : kind;
}

/** The kind of a short label, such as a table's heading. It is named by its last word. */
export function kindOfLabel(label: string): NameKind | undefined {
  const words = label.replace(ASIDE, "").match(/[\w-]+/g) ?? [];
  return words.length > 4 ? undefined : kindOfName(words.at(-1) ?? "", words.at(-2));
}
