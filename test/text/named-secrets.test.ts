import { describe, expect, it } from "vitest";
import { settingsSchema } from "../../src/settings/schema.js";
import { logFinder } from "../../src/sources/logs/discovery.js";
import { logParser } from "../../src/sources/logs/parse.js";
import { redact } from "../../src/text/clean.js";

// Put together here, so that no scanner takes this file for a leak.
const WEAK = ["hunter", "2024"].join("");
const RANDOM = "a1B2c3D4e5".repeat(3);
const WORD = ["sword", "fish"].join("");
const SYMBOLS = ["k7&Tq", "@9z;w#"].join("");
const SHORT = ["hunter2", "s3cret", "Tr0ub4dor&3", "abc123", "Zq7mKp2vLx9w"];

/** `¤` stands for the secret. Nothing but it may go. */
function hides(template: string, secret: string) {
  const cleaned = redact(template.replaceAll("¤", () => secret));
  expect([cleaned, redact(cleaned)]).toEqual(Array(2).fill(template.replaceAll("¤", "[redacted]")));
}

describe("a named secret", () => {
  it.each([
    "Log in with password: `¤` first.",
    "**Password:** ¤",
    "- **Admin password**: `¤` (rotate it)",
    "__Password__: **¤**",
    "Password (staging): ¤.",
    "The password for the test user is `¤`.",
    "Sign in as ann with password ¤, then retry.",
    "| Password | ¤ |",
    "| `DB_PASS` | `¤` | from the vault |",
    "| User | Password |\n|---|---|\n| ann | ¤ |\n| bob | `¤` |",
    "Server=db;Uid=sa;Pwd=¤;Encrypt=yes",
    "Password=¤;User Id=sa",
    "export DB_PASS=¤ && make",
    "`SMTP_PW='¤'`",
    "ENV DB_PASSWORD ¤",
    "Run `tool --password ¤ --verbose`.",
    "tool --db-pass=¤",
    "mysql -u root -p¤ shop",
    "keytool -storepass ¤ -list",
    "openssl pkcs12 -passout pass:¤",
    "**Password:**\n`¤`",
    "docker login -u ann -p ¤",
    "curl -u ann:¤ https://example.com",
    "CREATE USER ann IDENTIFIED BY '¤';",
    "https://example.com/?password=¤&user=ann",
    "db:\n  password:    ¤\n  port: 5432",
    "- name: DB_PASSWORD\n  value: ¤",
    '{"user":"ann","password":"¤"}',
    String.raw`curl -d "{\"password\": \"¤\"}"`,
    `os.environ["DB_PASSWORD"] = "¤"`,
    "<password>¤</password>",
    "Credentials: ann / ¤",
    "*Password:* ¤",
    "_Password:_ ¤",
    "***Password:*** ¤",
    "Password:\n¤\nThen sign in.",
    "Password:\r\n\r\n```text\r\n¤\r\n```",
    "tool --password \\\n  ¤ \\\n  --verbose",
    "Uid=sa;Pwd={¤};",
    "ann:¤@tcp(db:3306)/shop",
    "Authorization: token ¤",
    "Send Authorization: Bearer ¤ with each call.",
    "curl -H 'Authorization: token ¤' x",
    '{"Authorization": "Basic ¤"}',
    "API key: ¤",
    "**API key** — `¤`",
    "AccountKey=¤;",
  ])("is taken out of %j, whole", (template) => {
    for (const secret of [WEAK, SYMBOLS, ...SHORT]) hides(template, secret);
  });

  it.each([
    'curl -H "X-Api-Key: ¤" x',
    "**API key for staging:** `¤`",
    "The token is ¤.",
    "AccountName=shop;AccountKey=¤;EndpointSuffix=example.com",
    "MAPS_KEY=¤",
    "Cookie: theme=dark; session=¤",
    "https://example.com/a?sv=2&sig=¤&sp=r",
    "https://¤@example.com/app.git",
  ])("is taken out of %j, if it was issued", (template) => {
    hides(template, RANDOM);
  });

  it.each([
    "DB_PASS=¤",
    "Uid=sa;Pwd=¤;",
    'password: "¤"',
    "password: `¤`",
    "tool --password=¤",
    "tool --password ¤",
    "Run tool --password ¤ to sign in.",
    "Password:\n```\n¤\n```",
    "Password:\n`¤`",
    "Authorization: token ¤",
  ])("may be a plain word in %j", (template) => hides(template, WORD));

  it.each([
    ["Pwd={¤};", `a;${WEAK}`],
    ["pwd={¤}", "a;b}}c"],
    ["DB_PASS='¤'", `my ${WEAK}`],
    ["DB_PASS='¤'", "blue moon"],
    ['password: "¤"', `my ${WEAK}`],
    ["DB_PASS=¤", "Summer.Time"],
    ["DB_PASS=¤", "john.doe1"],
    ["Password: ¤", "john.doe1"],
  ])("is taken out of %j, though it is %j", hides);

  it.each([SYMBOLS, "p@ss@w0rd", "a/b+c9"])("is taken out of an address, though it is %j", (password) => {
    expect(redact(`See postgres://ann:${password}@db.example.com/a@b.`)).toBe(
      "See postgres://[redacted]@db.example.com/a@b.",
    );
  });

  it.each(["Password:\n¤", "Password:\n\n¤", "Password:\n\n```\n¤\n```", "- Password:\n  ```\n  ¤\n  ```"])(
    "does not come out of a log that has it below its name: %j",
    (template) => {
      const settings = settingsSchema.parse({});
      const log = `## Billing\n\nUse the sandbox account for billing tests.\n\n${template.replace("¤", WEAK)}\n`;
      const parsed = logParser(settings.limits)(logFinder(settings).logAt("LESSONS.md")!, Buffer.from(log));
      expect(JSON.stringify(parsed)).toContain("sandbox account");
      expect(JSON.stringify(parsed)).not.toContain(WEAK);
    },
  );

  it("does not come out of a log's table, whose cells are read one by one", () => {
    const settings = settingsSchema.parse({});
    const log = `| Lesson | API key |\n|-|-|\n| Use the sandbox account for billing tests. | ${RANDOM.repeat(2)} |\n`;
    const parsed = logParser(settings.limits)(logFinder(settings).logAt("LESSONS.md")!, Buffer.from(log));
    expect(JSON.stringify(parsed)).toContain("sandbox account");
    expect(JSON.stringify(parsed)).not.toContain(RANDOM);
  });
});

it.each([
  "A token: the unit that a model counts.",
  "Type it as `password: string`, or password: `string`.",
  "Pipe it to `--password-stdin`, since the --password flag shows in `ps`.",
  "Set DB_PASS=$DB_PASS, PASSWORD=${{ secrets.DB_PASSWORD }} and Pwd=<yours>;",
  "Call connect(password=db_password, token=get_token2()).",
  "Write `password: req.body.password2` and `token: OAUTH2_TOKEN`.",
  "**Password:** must have twelve characters.",
  "**Passwords:** argon2id. Password: sha256. Private key: ed25519.",
  "The password is base64-encoded, and the token is 32-byte.",
  "First pass: 12/12. Second pass: v2-layout. TESTS_PASS=true",
  "Authorization: Bearer <token>, or Authorization: token $GH_TOKEN",
  "Set PWD=/srv/app2 and POSTGRES_PASSWORD=postgres.",
  "API_KEY=your-api-key, DB_PASS=******** and token=abc123...",
  `Cache key: ${RANDOM}`,
  "Sort key: created_at2, and key={item.id2}.",
  "| Password | Hashed with argon2id |\n| `token` | `Uint8Array` |",
  "| Check | Pass |\n|-|-|\n| lint | 12/12 |",
  "Open http://localhost:3000/@ann, and run `docker run -p 8080:80` or `mysql -p shop2`.",
  "Write `password = parts[2]` or `secret = derive(seed_id=2, size=32)`.",
  'Design token: `color.primary.500`, and `errors.password = "too short"`.',
  "if (password === other2) fail({ password: 'Enter it again' })",
  "Design token: `color-primary-500`, theme token: `brand-500` and Token: `spacing-2xl`.",
  "Authorization: Bearer YOUR_TOKEN, Authorization: Bearer {token} or `Authorization: Bearer token`",
  "**Authorization:** Token validation happens first. Send the Authorization: Bearer header with it.",
  "Cover authorization, token refresh. Use the Authorization: Bearer scheme.",
  "Run tool --skip-password check, and look at password: `bcrypt.compare`.",
  "Avoid the --password option, since --password leaks into `ps`.",
  "DB_PASS=process.env.DB_PASS, Password={0}; Pwd={password}; and <Form password={draft2} />",
  "DB_PASS='your password' and user:password@tcp(host)/db or %s:%s@tcp(%s)/db",
  "Password:\nRequired\n\npassword:\n  minLength8: true\n\nPassword:\n```sh\nmake reset2\n```",
  "**API key** — `OPENAI_API_KEY`. **Password** — see `login.ts`.",
])("leaves whole: %j", (text) => {
  expect(redact(text)).toBe(text);
});

it.each([
  "password:",
  "pwd='",
  "password for ",
  "|pass",
  "|key|\n|-|\n",
  "mysql ",
  "://a:@",
  "key",
  "a.",
  "token=a.",
  "pwd={",
  "a:@tcp",
  "password:\n",
  "Authorization: token ",
])("gets through a very long run of %j", (piece) => {
  expect(redact(`${piece.repeat(100_000 / piece.length)}\n\nDB_PASS=${WEAK}`)).not.toContain(WEAK);
});
