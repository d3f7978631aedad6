import { chmodSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { CHECKS_FILE } from "../../src/domain/check.js";
import { check, init } from "../../src/index.js";
import { CHECKED, placesOf } from "../support/checks.js";
import { runCli } from "../support/cli.js";
import { canBeNamed } from "../support/names.js";
import { ON_WINDOWS } from "../support/process.js";
import { createRepo, type Files, Repo } from "../support/repo.js";

/** A change must get one answer, whether it is on disk, staged or committed. */
async function expectEverywhere(repo: Repo, expected: string[], dir = repo.dir) {
  expect(placesOf(await check({ dir, base: "HEAD" })), "on disk").toEqual(expected);
  repo.git("add", "--all");
  expect(placesOf(await check({ dir, staged: true })), "staged").toEqual(expected);
  repo.commit();
  expect(placesOf(await check({ dir, last: 1 })), "committed").toEqual(expected);
}

const ODD = ["test/-a b.ts", 'test/"q"\\.ts', "test/a b/c.ts", "test/new\nline\t.ts", "test/é日.ts"]
  .filter(canBeNamed)
  .sort();
const moved = (from: string, to: string): Files => ({ [from]: null, [to]: CHECKED[from] });

describe("a change", () => {
  it.each<[string, Files, string[]]>([
    ["renames", { ...moved("test/old.ts", "test/new.ts"), ...moved("locales/en.json", "locales/en-GB.json") }, []],
    ["deletions", { "test/old.ts": null, "locales/en.json": null }, ["locales/en.json:1 translations"]],
    [
      "binary and empty files",
      { "test/a.bin": "\0\nsleep(2)\n", "test/empty.ts": "", "locales/en.json": "\0" },
      ["locales/en.json:1 translations"],
    ],
    [
      "CRLF, a BOM and no last newline",
      { "test/a.ts": "\uFEFFsleep(2)\r\nx\r\nsleep(3)", "test/old.ts": "one()\r\nsleep(1)\r\ntwo()\r\nthree()\r\n" },
      ["test/a.ts:1 no-sleep", "test/a.ts:3 no-sleep"],
    ],
    [
      "lines like a diff's",
      { "test/a.ts": "++ b/x\n@@ -1 +9 @@\ndiff --git\n:1\nsleep(2)\n" },
      ["test/a.ts:5 no-sleep"],
    ],
    [
      "a huge file",
      { "test/a.ts": `${"x".repeat(3e6)}\n${"y\n".repeat(2e5)}sleep(2)\n` },
      ["test/a.ts:200002 no-sleep"],
    ],
    ["odd names", Object.fromEntries(ODD.map((name) => [name, "sleep(2)\n"])), ODD.map((name) => `${name}:1 no-sleep`)],
  ])("with %s", async (_, files, expected) => {
    const repo = createRepo(CHECKED);
    repo.write(files);
    await expectEverywhere(repo, expected);
  });

  it.each<[string, Files, string[]]>([
    ["a move", { "test/old.ts": "one()\n" }, ["test/a.ts:2", "test/b.ts:1"]],
    ["an indent", { "test/old.ts": "one()\n  sleep(1)\n" }, ["test/a.ts:1", "test/a.ts:2", "test/b.ts:1"]],
    ["an edit", { "test/old.ts": "one()\nsleep(5)\n" }, ["test/a.ts:1", "test/a.ts:2", "test/b.ts:1"]],
  ])("has one line excused by a removed one: %s", async (_, files, expected) => {
    const repo = createRepo(CHECKED);
    repo.write({ ...files, "test/a.ts": "sleep(1)\nsleep(1)\n", "test/b.ts": "sleep(1)\n" });
    await expectEverywhere(
      repo,
      expected.map((place) => `${place} no-sleep`),
    );
  });

  const utf16 = (text: string) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
  it.each<[string, string, (text: string) => string | Buffer]>([
    ["marked -diff", "*.ps1 -diff\n", (text) => text],
    ["marked binary", "*.ps1 binary\n", (text) => text],
    ["in UTF-16", "", utf16],
    ["in big-endian UTF-16", "", (text) => utf16(text).swap16()],
  ])("is read in text files %s", async (_, attributes, saved) => {
    const old = "a\nb\nsleep(1)\nc\n";
    const long = "a long line that tells git of the rename\n".repeat(9);
    const repo = createRepo({
      ...{ ...CHECKED, ".gitattributes": attributes, "test/edit.ps1": saved(old), "test/was.ps1": saved(long) },
      ...{ "test/gone.ps1": saved("sleep(4)\n"), "test/data.ps1": "\0\n" },
    });
    repo.git("mv", "test/was.ps1", "test/ré named.ps1");
    repo.write({
      ...{ "test/edit.ps1": saved(`sleep(1)\n${old}d\n`), "test/new.ps1": saved("sleep(2)\nsleep(4)\n") },
      ...{ "test/ré named.ps1": saved(`${long}sleep(3)\n`), "test/gone.ps1": null, "test/data.ps1": "\0\nsleep(5)\n" },
    });
    const places = ["test/edit.ps1:1", "test/new.ps1:1", "test/ré named.ps1:10"];
    await expectEverywhere(
      repo,
      places.map((place) => `${place} no-sleep`),
    );
  });

  it("has no lines in a huge file that git does not diff", async () => {
    const repo = createRepo({ ...CHECKED, ".gitattributes": "*.csv -diff\n", "test/a.csv": "a\n" });
    repo.write({ "test/a.csv": `sleep(1)\n${"x".repeat(2 ** 26)}` });
    await expectEverywhere(repo, []);
  });

  it("is not blamed for what init --agent writes, but for the entry beside it", async () => {
    const repo = createRepo({ [CHECKS_FILE]: "checks: [{ id: any, rule: R., forbid: 'console|timeout|retro|node' }]" });
    await init({ dir: repo.dir, agents: ["claude", "codex", "cursor", "copilot"] });
    await expectEverywhere(repo, []);
    const { mcpServers } = JSON.parse(repo.read(".mcp.json"));
    repo.write({ ".mcp.json": JSON.stringify({ mcpServers: { a: { url: "console" }, ...mcpServers } }, null, 2) });
    await expectEverywhere(repo, [".mcp.json:4 any"]);
  });

  it("may waive a stale reference on the playbook's line", async () => {
    const playbook = "- See `src/a.js`. <!-- playbook-refine-allow stale-reference -->\n- Read `src/a.js`.\n";
    const repo = createRepo({ "AGENTS.md": playbook, "src/a.js": "a\n", "src/b.js": "b\n" });
    repo.git("rm", "src/a.js");
    for (const staged of [false, true])
      expect(placesOf(await check({ dir: repo.dir, staged }))).toEqual(["AGENTS.md:2 stale-reference"]);
  });

  it.skipIf(ON_WINDOWS)("of mode is no edit, and hides none", async () => {
    const repo = createRepo({ ...CHECKED, 'locales/en "ü".json': "{}\n" });
    repo.write({ "test/old.ts": `${CHECKED["test/old.ts"]}sleep(2)\n` });
    for (const file of ["test/old.ts", "locales/en.json", 'locales/en "ü".json']) chmodSync(repo.path(file), 0o755);
    await expectEverywhere(repo, ["test/old.ts:5 no-sleep"]);
  });

  it("is read whatever git's settings say", async () => {
    const repo = createRepo({ ...CHECKED, ".gitattributes": "*.ts diff=up\n", "test/old.ts": "a\n\nb\n" });
    const settings = `diff.noprefix=true diff.mnemonicPrefix=true color.ui=always color.diff=always diff.context=9
      diff.interHunkContext=9 diff.external=false diff.up.textconv=rev diff.renames=copies log.follow=true
      diff.suppressBlankEmpty=true log.showSignature=true log.decorate=full format.pretty=oneline core.abbrev=4`;
    for (const setting of settings.split(/\s+/)) repo.git("config", ...setting.split("="));
    repo.write({ "test/old.ts": "a\n\nb\nsleep(2)\n" });
    const { json } = await runCli(["check", "--json"], { cwd: repo.dir, env: { GIT_DIFF_OPTS: "--unified=3" } });
    expect(placesOf(json)).toEqual(["test/old.ts:4 no-sleep"]);
    await expectEverywhere(repo, ["test/old.ts:4 no-sleep"]);
  });

  it("in a project in a subfolder has paths from there", async () => {
    const files = Object.entries({ ...CHECKED, ".github/playbook-refine.yml": "" });
    const repo = createRepo(Object.fromEntries(files.map(([path, text]) => [`shop/${path}`, text])));
    repo.write({ "shop/test/a.ts": "sleep(2)\n", "test/b.ts": "sleep(3)\n" });
    await expectEverywhere(repo, ["test/a.ts:1 no-sleep"], repo.path("shop"));
  });

  it("is checked before the first commit", async () => {
    const repo = createRepo();
    repo.write(CHECKED);
    expect(await runCli(["check"], { cwd: repo.dir })).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^test\/old.ts:2: .*\[no-sleep]\n\n1 violation before the first commit/),
    });
  });
});

describe("a clone", () => {
  function origin() {
    const repo = createRepo(CHECKED);
    repo.git("config", "uploadpack.allowFilter", "true");
    repo.commit({ "test/a.ts": "sleep(2)\n" });
    repo.commit({ "test/a.ts": "x\n" });
    return repo;
  }

  it("that is sparse and blobless gives the whole answer", async () => {
    const clone = new Repo();
    clone.git("clone", "--quiet", "--filter=blob:none", "--sparse", `file://${origin().dir}`, ".");
    const { dir } = clone;
    expect(await check({ dir })).toMatchObject({ violations: [], warnings: [] });
    expect(await check({ dir, staged: true })).toMatchObject({ violations: [], warnings: [] });
    expect(placesOf(await check({ dir, last: 9 }))).toEqual(["test/a.ts:1 no-sleep", "test/old.ts:2 no-sleep"]);
  });

  it("that is shallow does not blame its oldest commit for everything", async () => {
    expect(await check({ dir: origin().clone({ depth: 2 }).dir, last: 9 })).toMatchObject({
      violations: [],
      commits: 1,
      warnings: [expect.stringContaining("git fetch --unshallow")],
    });
  });
});

it("reads checks as Windows saves them, and warns of a bad one", async () => {
  const text = `\uFEFF${CHECKED[CHECKS_FILE]}  - id: bad\n    rule: Say: no\n`.replaceAll("\n", "\r\n");
  const repo = createRepo({ ...CHECKED, [CHECKS_FILE]: Buffer.from(text, "utf16le") });
  repo.write({ "test/a.ts": "sleep(2)\n" });
  const result = await check({ dir: repo.dir });
  expect([placesOf(result), result.warnings]).toEqual([["test/a.ts:1 no-sleep"], [expect.stringContaining("yml:11:")]]);
});
