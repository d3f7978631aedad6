import { expect, it } from "vitest";
import { cleanText, redact, wasRedacted } from "../../src/text/clean.js";
import { essenceOf } from "../../src/text/tokens.js";

// Put together here, so that no scanner takes this file for a leak.
const RANDOM = "a1B2c3D4e5".repeat(3);
const WEAK = ["hunter", "2024"].join("");

it.each([
  "Always redirect to /home/dashboard after login.",
  "The default is /home/dashboard.",
  "Import from `@/home/components` and `@/root/store`.",
  "Import `@/home/hero/Banner`.",
  "Open #/home/today.",
  "Fetch `${baseUrl}/home/today`.",
  "Guard /Users/:id, /Users/{id}, /home/[slug] and /Users/42.",
  "Call GET /Users/active first.",
  "Redirect users to `/home/today`.",
  "Call router.push('/home/today').",
  'Set href="/home/today".',
  "The /home/today route needs a session.",
  "Link /home/today?tab=2 from the mail.",
  "Serve /home/index.html.",
  "Never write /home/$USER or /home/<name> in a script.",
  "Keep it in ~/.config/app and src/home/page.tsx.",
  "Pass tokenizer=cl100k_base.",
  "Set TOKENIZER_MODEL=gpt2-medium and max_tokens=4096-8192k.",
  "Set token_type=oauth2-bearer and tokenLimit=128k-context.",
  "Set secret_name=prod-db-2024 and secretKeyRef: s3-credentials.",
  "Set TOKEN_URL=https://example.com/oauth2/token.",
  "Set PASSWORD_FILE=/run/secrets/db1 and password_algorithm=argon2id.",
  "Use token=process.env.OAUTH2_TOKEN and `secret: Uint8Array`.",
  "Set passwordless=webauthn2.",
  "Clone https://bot:${GH_TOKEN}@example.com/app.",
  "Write an sk-learn-compatible-estimator.",
])("leaves alone: %s", (text) => {
  expect([redact(text), wasRedacted(cleanText(text))]).toEqual([text, false]);
});

it.each([
  ["HOME is /home/ann", "ann"],
  ["See /home/ann.lee/app/x.ts", "ann"],
  ["See file:///Users/ann/app", "ann"],
  ["PATH=/bin:/home/ann/bin", "ann"],
  ["Run it with 2>/home/ann/log", "ann"],
  ["See /mnt/c/Users/ann/app", "ann"],
  ["See C:/Users/ann/app", "ann"],
  ["See /root/app", "root"],
  ["Navigate to /Users/ann/Documents", "ann"],
  ["Navigate to /home/ann/app and run make", "ann"],
  ["Redirect output to /home/ann/out.log", "ann"],
  ["Open /home/reports/.ssh/config", "reports"],
  [`PGPASSWORD=${WEAK}`, WEAK],
  [`DB_PASSWORD_PROD=${WEAK}`, WEAK],
  [`SECRET_KEY_BASE=${WEAK}`, WEAK],
  [`"clientSecret": "${WEAK}"`, WEAK],
  [`TOKEN_URL=https://example.com/?password=${WEAK}`, WEAK],
  [`tokens=${RANDOM}`, "a1B2"],
  [`secret_id=${RANDOM}`, "a1B2"],
  [`secret=/ab/${RANDOM}`, "a1B2"],
  [`token=${RANDOM.repeat(20)}`, "a1B2"],
])("redacts case %#, shows it, and does so once", (text, hidden) => {
  const cleaned = cleanText(text);
  expect(cleaned).not.toContain(hidden);
  expect([wasRedacted(cleaned), cleanText(cleaned)]).toEqual([true, cleaned]);
});

it("marks a home path with nothing that an id is made of", () => {
  expect(essenceOf(cleanText("Look in /home/ann/app."))).toBe(essenceOf("Look in ~/app."));
});

it.each(["token=", "/home/", "/home/feed ", "redirect ", "sk-", "://a:"])(
  "gets through a very long line of %j",
  (piece) => {
    expect(redact(`${piece.repeat(300_000 / piece.length)} /home/ann/.ssh`)).not.toContain("ann");
  },
);
