import { cleanText, redact, redactDeep } from "../text/clean.js";
import { truncate } from "../text/format.js";
import { REDACTED } from "../text/secrets.js";

export type Secrets = readonly (string | undefined)[];

/** Short keys are placeholders, such as "ollama". */
export const isSecret = (key: string | undefined): key is string => key !== undefined && key.length >= 8;

/** A key may have any shape, so `redact` need not know it. */
export const withoutSecrets = (text: string, secrets: Secrets): string =>
  secrets.filter(isSecret).reduce((rest, secret) => rest.replaceAll(secret, REDACTED), text);

export const redactText = (text: string, secrets: Secrets): string => redact(withoutSecrets(text, secrets));

export const redactValue = (value: unknown, secrets: Secrets): unknown =>
  redactDeep(value ?? null, (text) => redactText(text, secrets));

/** What a server or a program said, fit for a warning. */
export const quotable = (text: string, secrets: Secrets): string =>
  truncate(cleanText(withoutSecrets(text, secrets)), 300).replace(/\.$/, "");
