import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";
import { cycles } from "./scripts/eslint-cycles.mjs";
import { layers } from "./scripts/eslint-layers.mjs";

// Imports in src/ point down this list. Folders on one row may import each other.
const LAYERS = [
  ["index"],
  ["action", "cli", "agent"],
  ["commands"],
  ["workspace"],
  ["hosts"],
  ["render"],
  ["coaching"],
  ["amendments"],
  ["effects"],
  ["patterns", "audit", "checks"],
  ["rules"],
  ["sources"],
  ["evidence"],
  ["playbooks", "state", "project"],
  ["files", "git", "github", "models"],
  ["domain", "settings", "text"],
];

const NODE_GLOBALS = ["Buffer", "URL", "console", "fetch", "performance", "process", "setTimeout"];

export default defineConfig(
  globalIgnores(["dist/", "coverage/", "test/fixtures/"]),
  js.configs.recommended,
  {
    files: ["**/*.{js,mjs}"],
    languageOptions: { globals: Object.fromEntries(NODE_GLOBALS.map((name) => [name, "readonly"])) },
  },
  {
    files: ["**/*.cjs"],
    languageOptions: { globals: { __dirname: "readonly", console: "readonly", process: "readonly" } },
  },
  {
    files: ["src/**/*.ts"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { local: { rules: { cycles, layers } } },
    rules: {
      "local/cycles": "error",
      "local/layers": ["error", LAYERS],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
      "@typescript-eslint/restrict-template-expressions": [
        "error",
        { allowNumber: true, allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
    },
  },
  {
    files: ["src/**/*.ts"],
    ignores: ["src/index.ts", "src/{action,cli,agent}/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        { object: "process", property: "env", message: "Only the fronts read it. Take `env` from the session." },
      ],
      "no-restricted-imports": ["error", { name: "node:process", message: "Use the global, which the linter sees." }],
    },
  },
  {
    files: ["**/*.ts"],
    ignores: ["src/**"],
    extends: [tseslint.configs.recommended],
    rules: { "@typescript-eslint/no-explicit-any": "off" },
  },
);
