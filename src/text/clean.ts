import { HOME_MARK, removeHomePaths } from "./home-paths.js";
import { withoutPrivate } from "./private.js";
import { REDACTED, removeSecrets } from "./secrets.js";

// eslint-disable-next-line no-control-regex -- colour codes from pasted terminal output
const TERMINAL_CODE = /\x1b\[[\d;]{0,20}[a-zA-Z]/g;
const INVISIBLE = /[^\P{Cc}\t\n\r]|[\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu;

export const removeInvisible = (text: string): string => text.replace(TERMINAL_CODE, "").replace(INVISIBLE, "");

export const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

/** Removes private text, secrets, home paths and invisible characters. The last go first, since they can split a secret. */
export const redact = (text: string): string => removeHomePaths(removeSecrets(withoutPrivate(removeInvisible(text))));

/** For a whole page of our own output, where a mention of `<private>` that was cut short must not hide the rest. */
export const redactOutput = (text: string): string => removeHomePaths(removeSecrets(removeInvisible(text)));

/** Whether a cleaned text shows that a secret or a home path was taken out of it. */
export const wasRedacted = (text: string): boolean => text.includes(REDACTED) || text.includes(HOME_MARK);

/** Outside text as we keep it: redacted, in one normal form, on one line. */
export const cleanText = (text: string): string => oneLine(redact(text).normalize("NFC"));

/** Redacts every string in a JSON value, one at a time: a pattern that ran over a closing quote would break the JSON. */
export function redactDeep<T>(value: T, redactOne = redact): T {
  return JSON.parse(JSON.stringify(value), (_, item: unknown) =>
    typeof item === "string" ? redactOne(item) : item,
  ) as T;
}
