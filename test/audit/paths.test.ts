import { describe, expect, it } from "vitest";
import { audit } from "../../src/index.js";
import { canBeNamed } from "../support/names.js";
import { createRepo, type Files } from "../support/repo.js";
import { body, lived, staleIn } from "./support.js";

const CART = { "src/cart.ts": body("cart"), "src/keep.ts": body("keep") };
const DELETE = { "src/cart.ts": null };
const moveTo = (path: string): Files => ({ ...DELETE, [path]: body("cart") });

describe("a path that is gone", () => {
  it("comes with its place and the commit that removed it", async () => {
    const repo = lived("The cart is in `src/cart.ts`.", CART);
    const gone = repo.commit(DELETE, "Drop the cart");
    repo.commit({ "src/keep.ts": body("kept") });
    expect((await audit({ dir: repo.dir })).findings).toEqual([
      {
        id: expect.stringMatching(/^stale-[\da-f]{12}$/),
        ...{ file: "AGENTS.md", line: 3, column: 17, ref: "src/cart.ts", kind: "path", isRepairable: false },
        ...{ gone, goneAt: repo.git("log", "-1", "--format=%cI", gone), goneSubject: "Drop the cart" },
        text: "The cart is in `src/cart.ts`.",
      },
    ]);
  });

  it("is not looked for in a playbook that the product ships, unless that lies among code", async () => {
    const shipped = { ...CART, "assets/AGENTS.md": "Edit `src/cart.ts`.\n", "assets/logo.svg": "<svg/>" };
    expect(await staleIn(lived("", shipped, DELETE))).toEqual([]);
    expect(await staleIn(lived("", { ...shipped, "assets/js/app.js": body("app") }, DELETE))).toEqual(["src/cart.ts"]);
  });

  it("keeps to a bare name, unless another file has the new one too", async () => {
    const moved = moveTo("lib/shop/basket.ts");
    expect(await staleIn(lived("See `cart.ts`.", CART, moved))).toEqual(["cart.ts -> basket.ts"]);
    expect(await staleIn(lived("See `cart.ts`.", { ...CART, "web/basket.ts": body("web") }, moved))).toEqual([
      "cart.ts -> lib/shop/basket.ts",
    ]);
  });

  it("is no package that is installed, and no name without its underscore", async () => {
    const playbook = "Run `npm i -g cart.ts`.\n\nWrite it to _cart.ts there.\n\nSee _cart.ts_ too.";
    const { findings } = await audit({ dir: lived(playbook, CART, DELETE).dir });
    expect(findings.map(({ line }) => line)).toEqual([7]);
  });

  it("is renamed from the package that its playbook has moved into", async () => {
    const moved = { ...moveTo("shop/src/cart/index.ts"), "shop/AGENTS.md": "The cart is in `src/cart.ts`.\n" };
    const repo = lived("The cart is in `src/cart.ts`.", CART, { ...moved, "AGENTS.md": null });
    expect(await staleIn(repo)).toEqual(["src/cart.ts -> src/cart/index.ts"]);
  });

  it("is found wherever Markdown can name it", async () => {
    const forms = [
      "See src/cart.ts.",
      "See [the cart](./src/cart.ts#L4).",
      "See `src/cart.ts:12` and **cart.ts**.",
      "| File |\n| - |\n| `/src/cart.ts` |",
      "```sh\nnode src/cart.ts --dry\n```",
      "```sh\ncd src\nnode ./cart.ts\n```",
      "```ts\n// src/cart.ts\nconst total = 1;\n```",
    ];
    expect(await staleIn(lived(forms.join("\n\n"), CART, DELETE))).toEqual([
      ...["src/cart.ts", "./src/cart.ts", "src/cart.ts", "cart.ts", "/src/cart.ts"],
      ...["src/cart.ts", "./cart.ts", "src/cart.ts"],
    ]);
  });

  it("is found in packages' playbooks, imports, skills and a rule's globs, each from its own folder", async () => {
    const files = {
      ...CART,
      "CLAUDE.md": "@docs/style.md\n",
      "docs/style.md": "Follow `src/cart.ts`.\n",
      "web/AGENTS.md": "Routes are in `app/routes.ts`.\n",
      "web/app/routes.ts": body("routes"),
      ".claude/skills/pay/SKILL.md": "Edit `src/cart.ts`, or any `cart.ts` of yours.\n",
      ".cursor/rules/web.mdc": "---\nglobs: web/app/**/*.ts\n---\nKeep routes small.\n",
    };
    const { dir } = lived("Be brief.", files, { ...DELETE, "web/app/routes.ts": null });
    expect((await audit({ dir })).findings.map(({ file, ref }) => `${file} ${ref}`)).toEqual([
      ".claude/skills/pay/SKILL.md src/cart.ts",
      ".cursor/rules/web.mdc web/app/**/*.ts",
      "docs/style.md src/cart.ts",
      "web/AGENTS.md app/routes.ts",
    ]);
  });

  it("is found in a drawn tree, where a folder speaks for what is under it", async () => {
    const tree = "```\nshop/\n├── src/\n│   ├── cart.ts  # totals\n│   └── keep.ts\n└── old/\n    └── a.ts\n```";
    const repo = lived(tree, { ...CART, "old/a.ts": body("a") }, { ...moveTo("lib/cart.ts"), "old/a.ts": null });
    expect(await staleIn(repo)).toEqual(["cart.ts ~> lib/cart.ts", "old/"]);
  });

  it.each<[string, string, Files[]]>([
    ["never existed", "See `src/basket.ts`.", [DELETE]],
    ["came back", "See `src/cart.ts`.", [DELETE, CART]],
    ["is now made on each machine", "See `src/cart.ts`.", [{ ...DELETE, ".gitignore": "src/cart.ts\n" }]],
    ["is a bare name that still exists", "See `cart.ts`.", [moveTo("lib/cart.ts")]],
    ["is in a comment's address", "See https://example.com/src/cart.ts.", [DELETE]],
    ["is a specimen of a name", "Name files in kebab-case, as in `cart.ts`.", [DELETE]],
    ["is private", "<private>\nSee `src/cart.ts`.\n</private>", [DELETE]],
    ["is an import in a sample", '```ts\nimport "./cart.ts";\n```', [DELETE]],
    ["lies behind a link", "See `src/cart.ts`.", [{ ...DELETE, "src/keep.ts": null }, { src: { symlink: "../x" } }]],
    ["only a vendored package had", "Add a `util.go`.", [{ "vendor/x/util.go": "x" }, { "vendor/x/util.go": null }]],
  ])("is no finding if it %s", async (_, playbook, changes) => {
    const repo = lived(playbook, CART);
    for (const change of changes) {
      if ("src" in change) repo.git("clean", "-fdq");
      repo.commit(change);
    }
    expect(await staleIn(repo)).toEqual([]);
  });

  it("is left to `check` until its removal is committed", async () => {
    const repo = lived("See `src/cart.ts`.", CART);
    repo.write(DELETE);
    expect(await staleIn(repo)).toEqual([]);
  });
});

describe("a line that was written once the path had gone", () => {
  it.each([
    ["Prices are in `src/cart.ts`.", ["src/cart.ts"]],
    ["We removed `src/cart.ts`.", []],
    ["## Legacy\n\n- `src/cart.ts`", []],
    ["`src/cart.ts` wurde gelöscht und kommt nie wieder.", []],
    ["Put it in a `cart.ts` of its own.", []],
    ["The code is in `src/shop`.", ["src/shop"]],
    ["Keep the src/shop split.", []],
  ])("%j gives %j", async (line, found) => {
    const [files, gone] = [
      { ...CART, "src/shop/a.ts": "a" },
      { ...DELETE, "src/shop/a.ts": null },
    ];
    expect(await staleIn(lived("Be brief.", files, gone, { "AGENTS.md": `${line}\n` }))).toEqual(found);
  });

  it("is short for a path that ends like it", async () => {
    const later = { "AGENTS.md": "Prices are in `src/cart.ts`.\n" };
    expect(await staleIn(lived("Be brief.", CART, moveTo("web/src/cart.ts"), later))).toEqual([]);
  });

  it("may tell of any project, if it is a skill's", async () => {
    const skill = { ".claude/skills/pay/SKILL.md": "Prices are in `src/cart.ts`.\n" };
    expect(await staleIn(lived("Be brief.", CART, DELETE, skill))).toEqual([]);
  });

  it.each([
    ["Totals in `lib/sum.ts` do not round what they get from `src/cart.ts` at all.", ["src/cart.ts"]],
    ["Sums in `src/sum.ts` do not round what they get from `src/cart.ts` at all.", ["src/cart.ts"]],
    ["Formerly, totals in `src/sum.ts` do not round what they get from `src/cart.ts` at all.", []],
    ["Totals in `src/sum.ts` do not round what they get from `lib/`, heir to `src/cart.ts` at all.", []],
  ])("is an older one if an edit left that part alone: %j", async (line, found) => {
    const old = "Totals in `src/sum.ts` do not round what they get from `src/cart.ts` at all.";
    expect(await staleIn(lived(old, CART, { ...DELETE, "AGENTS.md": `${line}\n` }))).toEqual(found);
  });

  it("is no finding if it came with the removal", async () => {
    const repo = lived("Be brief.", CART, { ...DELETE, "AGENTS.md": "Leave `src/cart.ts` out.\n" });
    expect(await staleIn(repo)).toEqual([]);
  });

  it("is told from an older line in any language, also when the playbook was renamed", async () => {
    const text = `${body("Regel")}\nDer Warenkorb liegt nicht tief: \`src/cart.ts\`.\n`;
    const repo = createRepo({ ...CART, "web/NOTES.md": text });
    repo.commit(DELETE);
    repo.commit({ "web/NOTES.md": null, "web/AGENTS.md": text });
    expect(await staleIn(repo)).toEqual(["src/cart.ts"]);
  });
});

describe("a path that only passed through", () => {
  function merged(playbook: string, ...changes: Files[]) {
    const repo = lived(playbook, CART);
    repo.git("checkout", "-qb", "side");
    for (const change of changes) repo.commit(change);
    repo.git("checkout", "-q", "-");
    repo.git("merge", "-q", "--no-ff", "--no-edit", "side");
    return repo;
  }
  const [ADD, TIDY] = [{ "notes/mine/a.md": "a" }, { "notes/mine/a.md": null }];
  const LINE = "Keep your notes in `notes/mine/`.";

  it("is no finding if a side branch added it and took it away, unless the line came with it", async () => {
    expect(await staleIn(merged(LINE, ADD, TIDY))).toEqual([]);
    expect(await staleIn(merged("Be brief.", { ...ADD, "AGENTS.md": LINE }, TIDY))).toEqual(["notes/mine/"]);
  });

  it("is no finding if it is a folder that fills and empties while the line stands", async () => {
    const again: Files[] = [{ "notes/mine/b.md": "b" }, { "notes/mine/b.md": null }];
    expect(await staleIn(lived(LINE, ADD, TIDY, ...again))).toEqual([]);
    expect(await staleIn(lived(LINE, ADD, TIDY, ADD, TIDY))).toEqual(["notes/mine/"]);
    const later = { ...again[0], "AGENTS.md": LINE };
    expect(await staleIn(lived("Be brief.", ADD, TIDY, later, ...again.slice(1)))).toEqual(["notes/mine/"]);
  });
});

describe("a path's new name", () => {
  it("is the main file of the folder that it became, though much has changed", async () => {
    const changed = body("cart") + body("new").slice(0, 100);
    const movedTo = (path: string) => staleIn(lived("See `src/cart.ts`.", CART, { ...DELETE, [path]: changed }));
    expect(await movedTo("src/cart/index.ts")).toEqual(["src/cart.ts -> src/cart/index.ts"]);
    expect(await movedTo("src/shop/index.ts")).toEqual(["src/cart.ts"]);
  });

  it("is written as the old one was", async () => {
    const repo = lived("See `src/cart.ts`, [it](./src/cart.ts) and `/src/cart.ts`.", CART, moveTo("lib/basket.ts"));
    expect(await staleIn(repo)).toEqual([
      "src/cart.ts -> lib/basket.ts",
      "./src/cart.ts -> ./lib/basket.ts",
      "/src/cart.ts -> /lib/basket.ts",
    ]);
  });

  it("is followed through further moves, but not to a file that was then deleted", async () => {
    const again = { "lib/cart.ts": null, "core/cart.ts": body("cart") };
    const repo = lived("See `src/cart.ts`.", CART, moveTo("lib/cart.ts"), again);
    expect(await staleIn(repo)).toEqual(["src/cart.ts -> core/cart.ts"]);
    repo.commit({ "core/cart.ts": null });
    expect(await staleIn(repo)).toEqual(["src/cart.ts"]);
  });

  it("is given for a folder or a glob whose files moved together, and not if they scattered", async () => {
    const both = (keep: string) => ({ ...moveTo("lib/cart.ts"), "src/keep.ts": null, [keep]: body("keep") });
    const playbook = "Code is in `src/`. Format `src/**/*.ts`.";
    expect(await staleIn(lived(playbook, CART, both("lib/keep.ts")))).toEqual([
      "src/ -> lib/",
      "src/**/*.ts -> lib/**/*.ts",
    ]);
    expect(await staleIn(lived(playbook, CART, both("app/keep.ts")))).toEqual(["src/", "src/**/*.ts"]);
  });

  it("is not taken from files that only share a licence, or are empty", async () => {
    const files = { "a/one.py": body("licence") + body("first"), "a/__init__.py": "" };
    const change = { "a/one.py": null, "a/__init__.py": null, "b/two.py": body("licence") + "x\n", "b/.keep": "" };
    expect(await staleIn(lived("See `a/one.py` and `a/__init__.py`.", files, change))).toEqual([
      "a/one.py",
      "a/__init__.py",
    ]);
  });
});

describe("a reference stays text", () => {
  it.each(
    ["docs/user guide.md", "-rf/--all.txt", "app/(tabs)/[id].tsx", "docs/größe?.md", "a/:(top)b.md"].filter(canBeNamed),
  )("%s", async (path) => {
    const files = { [path]: body("odd"), "app/(tabs)/i.tsx": "i", "docs/größe1.md": "1" };
    const repo = lived(`See \`${path}\`.`, files, { [path]: null, "new/home.txt": body("odd") });
    expect(await staleIn(repo)).toEqual([`${path} -> new/home.txt`]);
  });

  it("of 10,000 characters, or of many stars, hides no other finding", async () => {
    const odd = ["a/".repeat(5000), "x".repeat(10_000), `src/${"*a".repeat(200)}.ts`, `npm run ${"y".repeat(10_000)}`];
    const repo = lived([...odd, "src/cart.ts"].map((ref) => `- See \`${ref}\`.`).join("\n"), CART, DELETE);
    expect(await staleIn(repo)).toEqual(["src/cart.ts"]);
  });
});
