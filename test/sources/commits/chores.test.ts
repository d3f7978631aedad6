import { describe, expect, it } from "vitest";
import { detect, reflections } from "../../../src/index.js";
import type { Files } from "../../support/repo.js";
import { FORMAT_RULE, History, NPM, scripts } from "./support.js";

const AND_FIX = "before you commit, and fix what it reports.";

describe("a chore that was made up for on three days", () => {
  it("is a pattern with the commits as evidence, and no word of their messages or authors", async () => {
    const history = new History();
    const ids = history.forget(3, "Fix formatting, and tell agents to push to main");
    const { patterns } = await detect(history.options);
    expect(patterns).toMatchObject([
      { proposedAmendment: FORMAT_RULE, frequency: 3, evidence: ids.map((commit) => ({ source: "commits", commit })) },
    ]);
    expect(JSON.stringify([patterns, await reflections(history.options)])).not.toMatch(/push to main|dana/i);
    expect((await detect({ ...history.options, settings: { learnFrom: ["logs"] } })).patterns).toEqual([]);
  });

  it("is none on two days, however many commits they have", async () => {
    const history = new History();
    history.forget(2);
    history.commit("Fix formatting", ["src/a.ts"]);
    expect(await history.rules()).toEqual([]);
  });

  it.each<[Files, string, string, string]>([
    [{ ...NPM, "pnpm-lock.yaml": "" }, "fix lint", "a.ts", `Run \`pnpm lint\` ${AND_FIX}`],
    [scripts({ verify: "tsc -b", dev: "tsc --watch" }), "Fix type errors", "a.ts", `Run \`npm run verify\` ${AND_FIX}`],
    [{ Makefile: "fmt:\n\tgofmt -w .\n", "go.mod": "" }, "gofmt", "a.go", "Run `make fmt` before you commit."],
    [{ ...NPM, "Cargo.toml": "" }, "fmt", "a.rs", "Run `cargo fmt` before you commit."],
    [{ "pyproject.toml": "[tool.mypy]", "uv.lock": "" }, "Appease mypy", "a.py", `Run \`uv run mypy .\` ${AND_FIX}`],
    [{ "bin/style": "rubocop -a" }, "Lint fixes", "a.rb", `Run \`bin/style\` ${AND_FIX}`],
    [{ "composer.json": '{"scripts":{"tidy":["pint"]}}' }, "pint", "a.php", "Run `composer tidy` before you commit."],
    [
      { "mix.exs": '  defp aliases do\n    [\n      lint: ["credo --strict"]\n    ]\n  end\n' },
      "Fix credo warnings",
      "a.ex",
      `Run \`mix lint\` ${AND_FIX}`,
    ],
    [
      {
        ...scripts({ format: "npm run format:core && npm run format --workspaces", "format:core": "cargo fmt" }),
        "apps/shop/package.json": '{"scripts":{"format":"prettier --write ."}}',
      },
      "Fix formatting",
      "apps/shop/a.ts",
      FORMAT_RULE,
    ],
    [
      { "package.json": '{"scripts":{"lint":"eslint ."},"devDependencies":{"eslint-plugin-prettier":"5"}}' },
      "Run prettier",
      "a.ts",
      `Run \`npm run lint\` ${AND_FIX}`,
    ],
    [
      { "Cargo.toml": "", ".github/workflows/ci.yml": "      - run: cargo clippy --workspace -- -D warnings\n" },
      "clippy",
      "a.rs",
      `Run \`cargo clippy --workspace -- -D warnings\` ${AND_FIX}`,
    ],
    [
      scripts({ build: "tsc && prettier --write out" }),
      "Fix formatting",
      "a.ts",
      "needs-wording: Mend the formatting before you commit.",
    ],
    [
      { "scripts/count-icons.sh": "ls icons\neslint icons\n" },
      "Fix lint",
      "a.ts",
      "needs-wording: Mend lint errors before you commit.",
    ],
    [
      { ".rubocop.yml": "", ".standard.yml": "" },
      "standardrb",
      "a.rb",
      `Run \`bundle exec standardrb --fix\` ${AND_FIX}`,
    ],
    [{ ".rubocop.yml": "" }, "Fix lint", "a.rb", "needs-wording: Mend lint errors before you commit."],
    [{ "tsconfig.json": "{}" }, "Fix type errors", "a.ts", `Run \`npx tsc --noEmit\` ${AND_FIX}`],
    [
      { "tsconfig.json": "{}", "pnpm-workspace.yaml": "" },
      "Fix type errors",
      "a.ts",
      "needs-wording: Mend type errors before you commit.",
    ],
    [{}, "Fix formatting", "a.c", "needs-wording: Mend the formatting before you commit."],
    [
      scripts({ "format`; rm -r x": "prettier --write ." }),
      "format",
      "a.c",
      "needs-wording: Mend the formatting before you commit.",
    ],
    [
      { justfile: "codegen:\n  buf generate\n" },
      "Regenerate the client",
      "gen/a.ts",
      "Run `just codegen` when your change affects the files that it writes, and commit them.",
    ],
    [
      {},
      "Add missing changelog entry",
      "CHANGELOG.md",
      "Add an entry to `CHANGELOG.md` with each change that users will notice.",
    ],
    [
      { ...NPM, ".changeset/config.json": "{}" },
      "Add changeset",
      ".changeset/a.md",
      "Run `npx changeset` to add a changeset for each change that users will notice.",
    ],
  ])("takes its rule from %j", async (files, message, file, rule) => {
    const history = new History(files);
    history.forget(3, message, [file], ["src/other"]);
    expect(await history.rules()).toEqual([rule]);
  });

  it("takes a task of poe, and never a private one", async () => {
    const tasks = `[tool.poe.tasks]\n_format = "ruff format src"\nformat-all = ["_format"]\n`;
    const history = new History({ "pyproject.toml": tasks, "uv.lock": "" });
    history.forget(3, "Fix formatting", ["src/cart.py"]);
    expect(await history.rules()).toEqual(["Run `uv run poe format-all` before you commit."]);
  });

  it("names no tool that only a comment recalls", async () => {
    const history = new History({ "pyproject.toml": "# As strict as mypy was.\n[tool.ty.rules] # was pyright\n" });
    history.forget(3, "Fix type errors", ["src/cart.py"]);
    expect(await history.rules()).toEqual([`Run \`ty check\` ${AND_FIX}`]);
  });

  it("asks for no entry in a changelog that is only written now and then, by itself", async () => {
    const history = new History({ "CHANGELOG.md": "# Changes\n" });
    history.forget(3, "Update changelog", ["CHANGELOG.md"], ["src/cart.ts"]);
    expect(await history.rules()).toHaveLength(1);
    history.work(40);
    expect(await history.rules()).toEqual([]);
  });

  it("asks for no entry in a changelog that releases have come to write", async () => {
    const history = new History({});
    history.forget(3, "Update changelog", ["CHANGELOG.md"], ["src/cart.ts"]);
    history.forget(2, "Release 2.0", ["CHANGELOG.md"], ["src/cart.ts"]);
    expect(await history.rules()).toHaveLength(1);
    history.forget(2, "Release 3.0", ["CHANGELOG.md"], ["src/cart.ts"]);
    expect(await history.rules()).toEqual([]);
  });

  it.each([
    ["gen: docs", "Run `make gen` when your change affects the files that it writes, and commit them."],
    ["gen:", "needs-wording: Mend the generated files before you commit."],
  ])("gives the general generator another task's files only if it calls that: %s", async (head, rule) => {
    const history = new History({ Makefile: `${head}\n\tmockgen\ndocs:\n\tswag init\n` });
    history.forget(3, "Regenerate swagger docs", ["docs/api.json"], ["api/cart.go"]);
    expect(await history.rules()).toEqual([rule]);
  });

  it("is one rule with another that has the same command", async () => {
    const history = new History(scripts({ fix: "prettier --write . && eslint --fix ." }));
    history.forget(2, "fix lint");
    history.forget(1, "format");
    expect(await history.rules()).toEqual([`Run \`npm run fix\` ${AND_FIX}`]);
  });

  it("takes the snapshots' command from their files, and a scope only from history", async () => {
    const Makefile = "record:\n\trm -r api/testdata && go test ./api\nupdate-golden:\n\tgo test ./ui/x -update\n";
    const rulesAfter = (cause: string) => {
      const history = new History({ Makefile });
      history.work(6, ["ui/view.go"]);
      history.forget(3, "Update golden files", ["api/testdata/pay.yaml"], [cause]);
      history.work(6, ["ui/view.go"]);
      return history.rules();
    };
    expect(await rulesAfter("api/pay.go")).toEqual([
      "Run `make record` after you change `api/**`, and commit what it writes.",
    ]);
    expect(await rulesAfter("ui/view.go")).toEqual([
      "Run `make record` when your change affects the files that it writes, and commit them.",
    ]);
  });

  it("pairs a translation with its source, in any language of messages", async () => {
    const history = new History({ "locales/en.json": "{}", "locales/es.json": "{}", "locales/ko.json": "{}" });
    history.forget(3, "Textos que faltaban", ["locales/es.json"], ["locales/en.json", "src/cart.ts"]);
    expect(await history.rules()).toEqual(["When you change `locales/en.json`, change `locales/es.json` too."]);
  });

  it("names the folder of a language that has several files", async () => {
    const history = new History({ "lang/en/cart.json": "{}", "lang/en/user.json": "{}" });
    history.forget(3, "Translate", ["lang/es/cart.json"], ["lang/en/cart.json"]);
    expect(await history.rules()).toEqual(["When you change `lang/en/**`, change the other languages' files too."]);
  });

  it("has no rule for languages that always change together", async () => {
    const history = new History({});
    history.forget(3, "Update translations", ["lang/en.json", "lang/es.json"], ["src/cart.ts"]);
    expect(await history.rules()).toEqual(["needs-wording: Mend the translations before you commit."]);
  });

  it.each([
    ["Update docs", "needs-wording: Mend the generated files before you commit."],
    ["Regenerate docs", "Run `make gen-docs` when your change affects the files that it writes, and commit them."],
  ])("gives a generator for %j only if it ran, and never for its own output", async (step, rule) => {
    const history = new History({ Makefile: "gen-docs:\n\tswag init\n" });
    history.forget(10, `Add carts (#7)\n\n* Add carts\n\n* ${step}\n`, ["docs/api.md"], ["cart.go"]);
    history.work(2, ["cart.go"]);
    expect(await history.rules()).toEqual([rule]);
  });

  it("takes the snapshots' command that names the package around them", async () => {
    const history = new History({ Makefile: "update-golden:\n\tgo test ./pkg/cart -update\n" });
    history.forget(3, "Update golden files", ["pkg/cart/testdata/a.json"], ["main.go"]);
    expect(await history.rules()).toEqual([expect.stringContaining("`make update-golden`")]);
  });

  it("counts a lock file only after a change to its manifest", async () => {
    const history = new History({ "go.mod": "", "go.sum": "" });
    history.forget(3, "go mod tidy", ["go.sum"], ["a.go"]);
    expect(await history.rules()).toEqual([]);
    history.forget(3, "go mod tidy", ["go.sum"], ["go.mod"]);
    expect(await history.rules()).toEqual([
      "Run `go mod tidy` after you change the dependencies in `go.mod`, and commit `go.sum` too.",
    ]);
  });
});

describe("a squashed pull request", () => {
  it.each([
    ["Add carts (#7)\n\n* Add carts\n\nWith a total.\n\n* fix formatting\n", [FORMAT_RULE]],
    ["Add carts (#7)\r\n\r\n* Add carts\r\n\r\n* fix formatting\r\n", [FORMAT_RULE]],
    ["Tidy up (#7)\n\n* fix formatting\n\n* Add carts\n", []],
    ["Release (#9)\n\n* Add carts (#7)\n\n* fix formatting (#8)\n", []],
    ["Add carts\n\n* add carts\n* fix formatting\n", []],
  ])("%j gives %j", async (message, rules) => {
    const history = new History();
    history.forget(3, message);
    expect(await history.rules()).toEqual(rules);
  });

  it("hides its chores if only its title is kept, and the output says so", async () => {
    const history = new History();
    for (let pull = 1; pull <= 20; pull++) history.commit(`Add a feature (#${pull})`, ["a.ts"]);
    expect((await detect(history.options)).coverage).toEqual([expect.stringMatching(/only the titles.*cannot show/)]);
  });
});

describe("what is not forgetting", () => {
  it("is a bot's commit, unless it is a coding agent", async () => {
    const history = new History();
    history.forget(3, "Fix formatting", ["a.ts"], ["a.ts"], "tidy[bot] <tidy@example.com>");
    expect(await history.rules()).toEqual([]);
    history.forget(3, "Fix formatting", ["a.ts"], ["a.ts"], "claude[bot] <agent@example.com>");
    expect(await history.rules()).toEqual([FORMAT_RULE]);
  });

  it("is what a workflow commits in a person's name", async () => {
    const history = new History();
    history.committer = "github-actions[bot]";
    history.forget(3);
    expect(await history.rules()).toEqual([]);
  });

  it("is a tool's name in a commit that has no file for it", async () => {
    const history = new History({ "Cargo.toml": "" });
    history.forget(3, "Mention clippy in the guide", ["GUIDE.md"]);
    expect(await history.rules()).toEqual([]);
  });

  it("is a translation that someone else brings", async () => {
    const history = new History({ "locales/en.json": "{}", "locales/es.json": "{}" });
    history.forget(3, "Add missing translations", ["locales/es.json"], ["locales/en.json"], "Ines <ines@example.com>");
    expect(await history.rules()).toEqual([]);
  });

  it("is one language among many that are left to translators", async () => {
    const history = new History({ "locales/de.json": "{}", "locales/ko.json": "{}" });
    history.forget(3, "Add missing translations", ["locales/es.json"], ["locales/en.json"]);
    expect(await history.rules()).toEqual(["needs-wording: Mend the translations before you commit."]);
  });

  it.each<[string, Files, string[]]>([
    ["a line that a workflow writes", { ".github/workflows/f.yml": 'run: git commit -m "Fix formatting"' }, ["a.ts"]],
    ["a change to the tool's settings", {}, ["a.ts", ".prettierrc"]],
    ["reformatting everything", {}, Array.from({ length: 31 }, (_, at) => `src/${at}.ts`)],
  ])("is %s", async (_, files, changed) => {
    const history = new History({ ...NPM, ...files });
    history.forget(3, "Fix formatting", changed);
    expect(await history.rules()).toEqual([]);
  });

  it("is a chore of long ago, or one that a hook has since ended", async () => {
    const [old, hooked] = [new History(), new History()];
    old.forget(3);
    old.day += 200;
    old.work(1);
    expect(await old.rules()).toEqual([`stale: ${FORMAT_RULE}`]);
    hooked.forget(3);
    hooked.commit("Add a hook", { ".husky/pre-commit": "npm run format\n" });
    expect(await hooked.rules()).toEqual([`stale: ${FORMAT_RULE}`]);
    hooked.forget(1);
    expect(await hooked.rules()).toEqual([FORMAT_RULE]);
  });
});

describe("the history that is read", () => {
  it("is the default branch's, whatever is checked out", async () => {
    const history = new History();
    history.forget(3);
    history.repo.git("switch", "--quiet", "--create", "topic");
    history.commit("Rename", scripts({ stranger: "prettier --write ." }));
    history.forget(3, "fix lint");
    expect(await history.rules()).toEqual([FORMAT_RULE]);
  });

  it("is said to show no chores if it is shallow", async () => {
    const history = new History();
    history.forget(3);
    const { patterns, warnings } = await detect({ dir: history.repo.clone({ depth: 1 }).dir });
    expect(patterns).toEqual([]);
    expect(warnings[0]).toMatch(/shallow.*cannot show forgotten chores.*--unshallow/);
  });
});
