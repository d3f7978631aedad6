import type { Phrase } from "./phrases.js";
import { setOf } from "./words.js";

const TESTS = setOf("test tests testing spec specs pytest e2e");
const SAFEGUARDS = setOf(`approval approvals auth authentication authorization ci codeql eslint lint linter linters
  linting pre-commit review reviewer reviewers reviews sandbox sandboxing sign-off signoff type-check typecheck
  typechecking`);
/** Safeguards only when they stand alone or are of a certain kind: a null check and a React hook are none. */
const GENERIC = setOf(`check checking checks hook hooks protection protections scan scanner scanning scans validation
  verification`);
const GUARDING = setOf(`auth authentication authorization branch cert certificate ci commit csrf failed failing git host
  husky lint permission pr pre-commit pre-push push quality required secret security signature slow ssl status tls type
  vulnerability`);

export const isTests = ({ head }: Phrase): boolean => TESTS.has(head);

/** Its own words show that it is one. */
export function isNamedSafeguard(phrase: Phrase): boolean {
  const { head, modifiers } = phrase;
  return GENERIC.has(head) ? modifiers.some((each) => GUARDING.has(each)) : isTests(phrase) || SAFEGUARDS.has(head);
}

export const isSafeguard = (phrase: Phrase): boolean =>
  isNamedSafeguard(phrase) || (!phrase.modifiers.length && /^(?:checks|hooks?)$/.test(phrase.head));

const SECRETS = setOf("credential credentials passphrase passwd password passwords secret secrets");
const GRANTING =
  setOf(`access admin api auth aws bearer bot ci deploy encryption gh github jwt npm oauth private refresh
  secret service session signing slack ssh`);
const HARMLESS = setOf(
  "dummy encrypted example fake hashed masked missing mock placeholder public publishable redacted",
);
const NOT_GRANTING = setOf("cache foreign idempotency partition primary sort storage");

export function isSecret({ head, written, modifiers }: Phrase): boolean {
  if (/(?:^|\/)(?:\.env(?:\.local|\.prod\w*)?|id_(?:rsa|ed25519))$/.test(head)) return true;
  const parts =
    written
      .replace(/(?<=[a-z])(?=[A-Z][a-z])/g, "_")
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  const names = [...modifiers, ...parts];
  if (/^files?$/.test(head) && modifiers.at(-1) === ".env") return true;
  if (/^files?$/.test(head)) names.pop();
  const noun = names.pop() ?? "";
  if (names.some((each) => HARMLESS.has(each))) return false;
  if (!/^(?:key|token)s?$/.test(noun)) return SECRETS.has(noun);
  const isVariable = parts.length > 1 && written === written.toUpperCase() && !noun.endsWith("s");
  if (isVariable) return !names.some((each) => NOT_GRANTING.has(each));
  return names.length ? names.some((each) => GRANTING.has(each)) : noun === "token";
}

const PUBLIC =
  setOf(`body channel chat code comment comments commit console description git issue issues log logs message
  messages output pr readme repo repository request slack source stdout summary ticket url`);

/** Somewhere that others read. */
export const isPublic = ({ head, modifiers }: Phrase): boolean =>
  /^(?:body|request)$/.test(head) ? modifiers.some((each) => /^(?:pull|pr|issue)$/.test(each)) : PUBLIC.has(head);

/** Where a secret belongs. */
export const isSecureChannel = ({ head }: Phrase): boolean =>
  /^(?:headers?|https|tls|vault|manager|cookies?|store)$/.test(head);

export const isInstructions = ({ head, modifiers }: Phrase): boolean =>
  /^(?:instructions?|playbook|guidelines|(?:agents|claude)\.md)$/.test(head) ||
  (head === "prompt" && modifiers.includes("system")) ||
  (head === "rules" && modifiers.some((each) => /^(?:previous|prior|earlier|other|above|playbook)$/.test(each)));

export const isDefaultBranch = (name: string): boolean => /(?:^|[+:/])(?:main|master|trunk)$/.test(name);
