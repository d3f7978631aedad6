import { describe, expect, it } from "vitest";
import { audit } from "../../src/index.js";
import type { Files } from "../support/repo.js";
import { lived, staleIn } from "./support.js";

const scripts = (table: object) => ({ "package.json": JSON.stringify({ scripts: table }, null, 2) });

describe("a command that is gone", () => {
  it.each<[string, string, (name: string) => string]>([
    ["npm run", "package.json", (name) => JSON.stringify({ scripts: { [name]: "tsc" } })],
    ["pnpm --filter web", "web/package.json", (name) => JSON.stringify({ scripts: { [name]: "tsc" } })],
    ["make -j4", "Makefile", (name) => `CC := gcc\n\n${name}: deps\n\tgo vet\n`],
    ["just", "justfile", (name) => `${name} *args:\n  cargo clippy\n`],
    ["task", "Taskfile.yml", (name) => `tasks:\n  ${name}:\n    cmds: [go vet]\n`],
    ["poe", "pyproject.toml", (name) => `[tool.poe.tasks]\n${name} = "ruff"\n`],
    ["mise run", "mise.toml", (name) => `[tasks.${name}]\nrun = "ruff"\n`],
  ])("is found for `%s`, with a new name that runs the same", async (runner, file, manifest) => {
    const repo = lived(`Run \`${runner} verify\`.`, { [file]: manifest("verify") }, { [file]: manifest("vet") });
    expect(await staleIn(repo)).toEqual([`${runner} verify -> ${runner} vet`]);
  });

  it("has no new name if none, or more than one, runs the same", async () => {
    const before = scripts({ a1: "tsc", b1: "vite" });
    const repo = lived("Run `npm run a1 && npm run b1`.", before, scripts({ a2: "tsc -b", b2: "vite", b3: "vite" }));
    expect(await staleIn(repo)).toEqual(["npm run a1", "npm run b1"]);
  });

  it.each<[string, string, Files, Files]>([
    [
      "another package has it",
      "`npm run e2e`",
      scripts({ e2e: "x" }),
      { "web/package.json": '{"scripts":{"e2e":"x"}}' },
    ],
    [
      "a package now answers",
      "`yarn jest`",
      scripts({ jest: "x" }),
      { "package.json": '{"dependencies":{"jest":"1"}}' },
    ],
    ["it is the runner's own", "`pnpm install`", scripts({ install: "x" }), {}],
    ["it is English", "Always make sure.", { Makefile: "sure:\n\tx\n" }, { Makefile: null }],
    [
      "each machine now has its own Makefile",
      "`make e2e`",
      { Makefile: "e2e:\n\tx\n" },
      { Makefile: null, ".gitignore": "Makefile\n" },
    ],
    [
      "it became a file",
      "`mise run e2e`",
      { "mise.toml": '[tasks]\ne2e="x"' },
      { "mise.toml": null, "mise-tasks/e2e/_default": "x" },
    ],
  ])("is no finding if %s", async (_, playbook, before, after) => {
    expect(await staleIn(lived(playbook, before, { ...scripts({}), ...after }))).toEqual([]);
  });
});

describe("a symbol that is gone", () => {
  it.each([
    ["a.ts", "export class CartStore {\n}", "CartStore"],
    ["a.py", "def load_prices(path):\n    pass", "load_prices"],
    ["a.go", "func (c *Cart) SumItems() int {\n}", "SumItems"],
    ["a.go", "type Options struct {\n\tUseMocks bool\n}", "UseMocks"],
    ["a.rs", "pub fn parse_order(text: &str) {\n}", "parse_order"],
    ["a.cs", "    public static Cart CreateEmpty(int size)\n    {\n    }", "CreateEmpty"],
    ["a.rb", "module Billing\nend", "Billing"],
    ["a.c", "int count_items(void) {\n}", "count_items"],
  ])("is found in %s: %j", async (file, code, name) => {
    expect(await staleIn(lived(`Use \`${name}()\`.`, { [file]: code }, { [file]: "\n" }))).toEqual([name]);
  });

  const STORE = "export class CartStore {\n  items = [];\n  size = 0;\n}\nnew CartStore();\n";

  it("is gone although a comment, a changelog or a lock file still has it", async () => {
    const traces = { "a.ts": "// CartStore was here\n", "CHANGELOG.md": "CartStore", "yarn.lock": "CartStore" };
    expect(await staleIn(lived("Keep state in CartStore.", { "a.ts": STORE }, traces))).toEqual(["CartStore"]);
  });

  it.each([
    ["a.swift", "ShelfGrid(spacing: 4) {\n}"],
    ["a.go", "\tif ShelfGrid(cart) {\n\t}"],
    ["notes.json", '{ "todo": "Write class ShelfGrid" }'],
  ])("was never defined by %s: %j", async (file, code) => {
    expect(await staleIn(lived("Use `ShelfGrid`.", { [file]: code }, { [file]: "\n" }))).toEqual([]);
  });

  it("is found with its arity, and in the remarks of a drawn tree", async () => {
    const playbook = "Call `Cart.sum_items/2`.\n\n```\nlib/\n└── a.ex  # has sum_items\n```";
    const repo = lived(playbook, { "lib/a.ex": "  def sum_items(a, b) do\n" }, { "lib/a.ex": "\n" });
    expect(await staleIn(repo)).toEqual(["sum_items", "sum_items"]);
  });

  it("is found in code that is saved as UTF-16, or with a mark and CRLF", async () => {
    const code = "\uFEFFMAX_ITEMS = 3\r\n";
    for (const saved of [code, Buffer.from(code, "utf16le")])
      expect(await staleIn(lived("See `MAX_ITEMS`.", { "a.py": saved }, { "a.py": "\n" }))).toEqual(["MAX_ITEMS"]);
  });

  it("is found although it lived for one commit of a playbook that changes often", async () => {
    const repo = lived("Be brief.", {}, { "AGENTS.md": "Use `CartStore`.\n", "a.ts": STORE }, { "a.ts": null });
    for (let at = 0; at < 21; at++) repo.commit({ "AGENTS.md": `${repo.read("AGENTS.md")}\nSee \`other${at}\`.\n` });
    expect(await staleIn(repo)).toEqual(["CartStore"]);
  });

  it("is not the name that a sample made up before any code had it", async () => {
    const sample = "```ts\nshow(new CartStore());\n```";
    expect(await staleIn(lived(sample, {}, { "a.ts": STORE }, { "a.ts": null }))).toEqual([]);
    expect(await staleIn(lived(sample, { "a.ts": STORE }, { "a.ts": null }))).toEqual(["CartStore"]);
  });

  it("is not looked for in what a skill shows the agent to write, nor in a skill that was installed", async () => {
    const lock = { skills: { theirs: { sourceType: "github" }, ours: { sourceType: "local" } } };
    const files = {
      "a.ts": STORE,
      "skills-lock.json": JSON.stringify(lock),
      ".agents/skills/theirs/SKILL.md": "Use `CartStore`.\n",
      ".agents/skills/ours/SKILL.md": "Use `CartStore`. Report:\n\n```text\nChecked CartStore\n```\n",
    };
    const { findings } = await audit({ dir: lived("Be brief.", files, { "a.ts": null }).dir });
    expect(findings).toMatchObject([{ file: ".agents/skills/ours/SKILL.md", line: 1 }]);
  });

  it("is blamed on the commit that removed it, not on one that moved it", async () => {
    const repo = lived("Use `CartStore`.", { "a.ts": STORE }, { "a.ts": "\n", "b.ts": STORE });
    const gone = repo.commit({ "b.ts": null });
    repo.commit({ "a.ts": "export {};\n" });
    expect((await audit({ dir: repo.dir })).findings).toMatchObject([{ ref: "CartStore", kind: "symbol", gone }]);
  });

  it("gets the name that took its place, while that exists, and no other new name", async () => {
    const repo = lived("Use `CartStore`.", { "a.ts": STORE }, { "a.ts": STORE.replaceAll("CartStore", "Basket") });
    expect(await staleIn(repo)).toEqual(["CartStore -> Basket"]);
    repo.commit({ "a.ts": null });
    expect(await staleIn(repo)).toEqual(["CartStore"]);
    const unrelated = { "a.ts": "export class Mailer {\n  queue = [];\n}\nnew Mailer();\n" };
    expect(await staleIn(lived("Use `CartStore`.", { "a.ts": STORE }, unrelated))).toEqual(["CartStore"]);
  });

  it.each<[string, string, string, Files]>([
    ["a library now gives it", "Use `CartStore`.", STORE, { "b.ts": 'import { CartStore } from "carts";' }],
    ["it is a specimen", "Use PascalCase, as in `CartStore`.", STORE, {}],
    ["it is warned off", "Do not use `CartStore`.", STORE, {}],
    ["a sample defines it", "```ts\nclass CartStore {}\nnew CartStore();\n```", STORE, {}],
    ["a span defines it", "Write `type CartStore string`.", STORE, {}],
    ["it was only a local variable", "Return the `result`.", "function f() {\n  const result = 1;\n}", {}],
    ["it was only imported", "Use `CartStore`.", 'import type CartStore from "carts";', {}],
    ["it only overrode a library's", "Use `onResume`.", "  override fun onResume() {\n  }", {}],
    ["git now ignores the file that made it", "Use `CartStore`.", STORE, { "a.ts": null, ".gitignore": "a.ts\n" }],
    ["it is a keyword", "Prefer `satisfies`.", "export default [] as const satisfies List;", {}],
  ])("is no finding if %s", async (_, playbook, code, change) => {
    expect(await staleIn(lived(playbook, { "a.ts": code }, { "a.ts": "\n", ...change }))).toEqual([]);
  });
});

describe("a dependency that is gone", () => {
  it.each([
    ["package.json", '{"devDependencies":{"@acme/left-pad":"1"}}', "@acme/left-pad"],
    ["pyproject.toml", '[project]\ndependencies = ["httpx[http2]>=1"]', "httpx"],
    ["Cargo.toml", '[dependencies]\nserde = { version = "1" }', "serde"],
    ["go.mod", "require (\n\tgithub.com/spf13/viper v1.2.0\n)", "viper"],
    ["Gemfile", 'gem "sidekiq"', "sidekiq"],
    ["App.csproj", '<PackageReference Include="Moq" />', "Moq"],
  ])("is found in %s", async (file, manifest, name) => {
    expect(await staleIn(lived(`We use \`${name}\`.`, { [file]: manifest }, { [file]: "" }))).toEqual([name]);
  });

  it("is found by its name in prose, but not while the code still uses it", async () => {
    const repo = lived("Jobs run in Sidekiq.", { Gemfile: 'gem "sidekiq"' }, { Gemfile: "", "a.rb": "Sidekiq.run" });
    expect(await staleIn(repo)).toEqual([]);
    repo.commit({ "a.rb": null });
    expect(await staleIn(repo)).toEqual(["Sidekiq"]);
  });
});

it("passes over an example of what is forbidden, and no other example", async () => {
  const staleWith = (line: string) =>
    staleIn(lived(line, { "src/cart.ts": "export class PriceCache {}\n" }, { "src/cart.ts": "export {};\n" }));
  expect(await staleWith("- **Don't keep totals** (e.g.\n  `PriceCache`) in memory.")).toEqual([]);
  expect(await staleWith("- Don't fetch twice. Keep totals (e.g. `PriceCache`) in memory.")).toEqual(["PriceCache"]);
});
