import { expect, it } from "vitest";
import { choresIn, regenerates } from "../../../src/sources/commits/messages.js";

it.each([
  ["fmt", ["format"]],
  ["Fix formatting in the cart", ["format"]],
  ["style(cart): reformat the long table of prices", ["format"]],
  ["make clippy happy", ["lint"]],
  ["fix(lint): drop a needless clone", ["lint"]],
  ["Run prettier and fix lint errors", ["format", "lint"]],
  ["fix: resolve TypeScript errors", ["types"]],
  ["test: re-record the checkout cassettes", ["snapshots"]],
  ["Forgot the changelog", ["changelog"]],
  ["go mod tidy", ["lockfile"]],
  ["Add missing translations", ["translations"]],
  ["Fix the unparam lint warning", ["lint"]],
  ["chore: format the basket module", ["format"]],
  ["Fix lint and formatting", ["format", "lint"]],
  ["Improve receipts and formatting", []],
  ["Fix date formatting", []],
  ["feat: format", []],
  ["Take a snapshot of the volume", []],
  ["Fix the screen lock", []],
  ["Add new payment types", []],
  ["Upgrade eslint to the flat config", []],
  ["ci: run prettier on pull requests", []],
  ["Add a linter", []],
  ["docs: fix formatting", []],
  ['Revert "fix lint"', []],
  ["[formatter] fix formatting", []],
])("%j makes up for %j", (subject, chores) => expect(choresIn(subject)).toEqual(chores));

it.each([
  ["Regenerate the client", undefined, true],
  ["chore: update generated files", undefined, true],
  ["run make gen", undefined, true],
  ["Generate an invoice for each order", undefined, false],
  ["Update docs", /\bdocs?\b/, true],
  ["Update docs on billing", /\bdocs?\b/, false],
  ["Regenerate the schema", /\bdocs?\b/, false],
])("%j regenerates %s: %s", (subject, topic, expected) => expect(regenerates(subject, topic)).toBe(expected));
