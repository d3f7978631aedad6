import { expect, it } from "vitest";
import { redact } from "../../src/text/clean.js";

// Put together here, so that no scanner takes this file for a leak.
const GENERATED = [
  ["Rk71", "Wop4Zt8Qa"].join(""),
  ["u8f3k2m9", "x1q7w5e4r6t0"].join(""),
  "9f86d081".repeat(4),
  ["Qm.Rk71Wop4", "Zt8Qa.x-y_z"].join(""),
  ["wJ4lrXUt/K7MD", "ENG+bP2xRf9CY=="].join(""),
];
const WORD = ["marma", "lade"].join("");

function hides(template: string, secret: string) {
  const cleaned = redact(template.replace("¤", () => secret));
  expect([cleaned, redact(cleaned)]).toEqual(Array(2).fill(template.replace("¤", "[redacted]")));
}

it.each([
  "Run `vault kv put app/secret --data ¤` first.",
  'Drop the fallback in `os.getenv("API_KEY", "¤")`.',
  "Run `printf ¤ | helm registry login --password-stdin`.",
  "We used ¤, which is the old token.",
  "- The deploy key expired,\n  so use ¤ for now.",
  "Staging credentials:\n\n¤",
  "api.key = ¤",
  "service.auth.token: ¤",
  "Das Passwort steht nicht im Tresor, nimm ¤.",
  "测试环境的密钥是¤。",
])("takes a generated word out of %j", (template) => {
  for (const secret of GENERATED) hides(template, secret);
});

it.each([
  "Password: ¤",
  "- **Password:** ¤ (staging only)",
  "Sign in with password: ¤ before the suite.",
  "password: ¤ works on staging",
  "Password: ¤ is the one for the demo account.",
  "**API key:** ¤ still opens the sandbox.",
  "db.password = ¤",
  "Password:\n¤",
  "Password:\n- ¤",
  "password: |\n  ¤",
  "JWT_SECRET=¤",
  "api.key = ¤",
  "Contraseña: ¤",
  "Mot de passe : ¤",
  "Пароль: ¤",
  "密码：¤，请保密",
  "パスワード: ¤",
])("takes a plain word out of %j", (template) => hides(template, WORD));

it.each([
  ['Set `password: "¤"` first.', "Green Heron 42!"],
  ['Call `connect(user="ann", password="¤")`.', "seven green herons 9"],
  ["- Passphrase: ¤\n- Keep it short.", "green heron eats perch"],
  ["Sign in with the password `¤` on staging.", "Green-Heron-55"],
  ["Use mongodb+srv://¤@cluster.example.net/db.", "app:h@r/onX9"],
  ["token: ¤", "ab12.cd34.ef56"],
  ["api.key: ¤", "blue42"],
  ["GITHUB_TOKEN=¤", "abc-def-123"],
  ["Send Bearer ¤ with it.", "3f9a2c1b7d".repeat(4)],
  ["The token is ¤.", "3f9a2c1b7d".repeat(4)],
  ["MAPS_KEY=¤", "3f9a2c1b7d".repeat(4)],
  ["API key:\n  ¤", "blue42"],
  ["## Password\n\n¤", "blue42"],
  ["It was refused with ¤ today.", ["ghs", "1234", "eyJhbGciOiJub25lIn0abc.eyJzdWIiOiJ4In0.c2lnbmF0dXJl"].join("_")],
])("takes out of %j the value %j", hides);

it.each([
  "token: v1beta",
  "Use token: v2alpha1 and secret: v1.2.3-rc.1.",
  `The token broke in 3f9a2c1, 3f9a2c1b7d4e and ${"3f9a2c1b7d".repeat(4)}.`,
  "Decode the token with base64UrlToUint8Array, OAuth2ClientCredentials or Ed25519KeyPair.",
  "Look the secret up with getUserByIdOrNull on x86_64-unknown-linux-gnu.",
  "The token is read in dist/chunk-Rk71Wop4Zt8Qa.js and build/Rk71Wop4Zt8Qa/out.",
  "The token expired at 20300105T120000Z, with claude-3-5-sonnet-20241022.",
  "- Rotate the token.\n- The run's id is Rk71Wop4Zt8Qa.",
  "Send `{ password: plainText }`, and never log the password: anyone could read it.",
  "Password: stored in the vault.",
  "Password: rotate tokens monthly. Secret: nothing is logged. Password: never logs in twice.",
  "Do a first-pass: review.",
  'Return `{ password: "Must be at least 8 characters" }`.\nPassword: ask the team lead',
])("leaves whole: %j", (text) => {
  expect(redact(text)).toBe(text);
});

it.each(["token .", "token a1", "\n ", "password: a ", "_pw", "Password:\n\n", "secret_a"])(
  "gets through a very long run of %j",
  (piece) => {
    expect(redact(`${piece.repeat(200_000 / piece.length)}\n\nPassword: ${WORD}`)).not.toContain(WORD);
  },
);
