import { Linter } from "eslint";
import tseslint from "typescript-eslint";
import { expect, it } from "vitest";
import { cycles } from "../scripts/eslint-cycles.mjs";
import { createRepo } from "./support/repo.js";

it("the linter refuses a cycle of imports, even of types", () => {
  const repo = createRepo({
    "a.ts": "",
    "b.ts": 'export * from "./c.js";',
    "c.ts": 'import type { A } from "./a.js";',
    "d.ts": "",
  });
  const config = {
    files: ["*.ts"],
    languageOptions: { parser: tseslint.parser },
    plugins: { local: { rules: { cycles } } },
    rules: { "local/cycles": "error" as const },
  };
  const complaints = (code) => new Linter({ cwd: repo.dir }).verify(code, config, repo.path("a.ts"));
  expect(complaints('import "./b.js";')).toMatchObject([{ message: expect.stringContaining("b.ts → c.ts → a.ts") }]);
  expect(complaints('import "./d.js";')).toEqual([]);
});
