// Gives the example team a repository with a past: stale lines, chores and checks are all read from git history.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const LOG = "agents/state/reflections.jsonl";
const TEAM = new URL("team", import.meta.url);
const FIRST_DAY = Date.parse("2026-03-02T12:00:00Z");
const DAY = 24 * 60 * 60 * 1000;

/** Ten features, in order. Some are followed by a commit that makes up for what they left out. */
const FEATURES = [
  { name: "cart" },
  { name: "checkout", forgets: "translation" },
  { name: "coupons", forgets: "formatting" },
  { name: "search" },
  { name: "refunds", forgets: "translation" },
  { name: "reviews", forgets: "formatting" },
  { name: "wishlist", forgets: "translation" },
  { name: "taxes", forgets: "formatting" },
  { name: "shipping", forgets: "translation" },
  { name: "vouchers", forgets: "formatting" },
];

/** Without the caller's git settings, hooks or repository, so that each run makes the same commits. */
export const environmentFor = (dir) => ({
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => /^(?:PATH|SYSTEMROOT)$/i.test(name))),
  HOME: dirname(dir),
  GIT_CONFIG_NOSYSTEM: "1",
});

/** Makes the repository in `dir`. Each feature brings three more entries of the team's log. */
export async function buildShop(dir, afterFeature = () => {}) {
  let days = 0;
  const git = (args, env) => execFileSync("git", args, { cwd: dir, env: { ...environmentFor(dir), ...env } });
  const write = (path, text) => {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  };
  const commit = (message) => {
    const date = new Date(FIRST_DAY + days++ * DAY).toISOString();
    git(["add", "--all"]);
    git(["commit", "--quiet", "--message", message], { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date });
  };
  const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
  const strings = (language, count) =>
    write(
      `locales/${language}.json`,
      json(Object.fromEntries(FEATURES.slice(0, count).map(({ name }) => [name, `${name} (${language})`]))),
    );

  cpSync(TEAM, dir, { recursive: true });
  const entries = readFileSync(join(dir, LOG), "utf8").split(/(?<=\n)/);
  rmSync(join(dir, LOG));
  git(["init", "--quiet", "--initial-branch=main"]);
  git(["config", "user.name", "Example team"]);
  git(["config", "user.email", "team@example.com"]);
  const scripts = { format: "prettier --write .", codegen: "openapi-typescript", "db:rollback": "knex migrate:down" };
  write("package.json", json({ name: "shop", scripts }));
  write("src/prices.js", "export const total = (items) => items.reduce((sum, { cents }) => sum + cents, 0);\n");
  for (const language of ["en", "es"]) strings(language, 0);
  commit("Start the shop");

  for (const [at, { name, forgets }] of FEATURES.entries()) {
    const code = `export const ${name} = { isOn: true };\n`;
    write(`src/${name}.js`, forgets === "formatting" ? code.replaceAll(" = ", "=") : code);
    strings("en", at + 1);
    if (forgets !== "translation") strings("es", at + 1);
    write(LOG, entries.slice(0, 3 * (at + 1)).join(""));
    commit(`Add ${name}`);
    if (forgets) {
      write(`src/${name}.js`, code);
      strings("es", at + 1);
      commit(forgets === "formatting" ? "Fix formatting" : "Add missing translations");
    }
    if (name === "taxes") {
      mkdirSync(join(dir, "src/billing"));
      renameSync(join(dir, "src/prices.js"), join(dir, "src/billing/prices.js"));
      commit("Move billing into a folder");
    }
    await afterFeature(name, commit);
  }
}
