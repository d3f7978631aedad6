import { describe, expect, it } from "vitest";
import { retro } from "../../../src/index.js";
import type { Files } from "../../support/repo.js";
import { FORMAT_RULE, History, NPM, scripts } from "./support.js";

/** The rules and the checks' commands that are proposed once formatting was forgotten on three days. */
async function proposedWith(files: Files, ...forgetting: [string, string[], string[]] | []): Promise<string[]> {
  const history = new History({ ...NPM, ...files });
  history.forget(3, ...forgetting);
  const { proposed } = await retro({ ...history.options, dryRun: true });
  return proposed.map(({ check, proposedText }) => (check ? `ran ${check.ran}` : proposedText));
}

describe("a document that gives a chore's command", () => {
  const notes = { "notes/team/done.md": "- Finish with `npm run format`.\n" };

  it.each([
    ["Read the files in notes/team first.", "ran npm run format"],
    ["- [When you are done](notes/team/done.md)", "ran npm run format"],
    ["- `notes/team/`: minutes of meetings", FORMAT_RULE],
  ])("after the playbook's line %j gives %j", async (line, proposed) => {
    expect(await proposedWith({ ...notes, "AGENTS.md": `${line}\n` })).toEqual([proposed]);
  });

  it.each(["- Do not give the importer to `npm run format`.", "- The nightly job is `npm run format`."])(
    "is left to a person with %j",
    async (line) => {
      expect(await proposedWith({ "AGENTS.md": "See old.md.\n", "old.md": `${line}\n` })).toEqual([]);
    },
  );

  it("keeps its check from one retro to the next", async () => {
    const history = new History({ ...NPM, ...notes, "AGENTS.md": "Read notes/team/done.md first.\n" });
    history.forget(3);
    await retro(history.options);
    expect(await retro(history.options)).toMatchObject({ proposed: [], pending: [{ amendmentType: "add_check" }] });
  });
});

describe("a playbook that has a chore in its own words", () => {
  it.each([
    ["- Tidy with `pnpm exec prettier --write src`.", ["ran pnpm exec prettier --write src"]],
    ["- Tidy with `pnpm exec prettier --write src/basket.ts`.", ["ran npm run format"]],
    ["- `npm run format:check` reports.\n- `npm run format` mends.", ["ran npm run format"]],
    ["- Run Prettier on what you change.", []],
    ["- End with `node tools/format.mjs --all`.", []],
    ["- Dates are written by `src/format.ts`.", [FORMAT_RULE]],
    ["```sh\nnox -s tidy  # prettier, then the spelling\n```", []],
    ["- Everything is tidied by `hatch fmt`.", []],
    ["- `npm run bundle` also calls `npx oxfmt out`.", [FORMAT_RULE]],
    ["```\nnpm run format -- --cache\n```\n\n- CI has `npm run format`.", ["ran npm run format -- --cache"]],
    ["- First `npm install prettier`.", [FORMAT_RULE]],
    ["- The settings are in `config/prettier.config.js`.", [FORMAT_RULE]],
  ])("%j gives %j", async (line, proposed) => {
    expect(await proposedWith({ "AGENTS.md": `${line}\n` })).toEqual(proposed);
  });

  it("has it in a task that runs it through others", async () => {
    const tasks = scripts({ gate: "npm run quality", quality: "npm run format", format: "prettier --write ." });
    expect(await proposedWith({ ...tasks, "AGENTS.md": "- End with `npm run gate`.\n" })).toEqual(["ran npm run gate"]);
  });

  it.each(["- Every key must exist in all locales.", "- Add new text to `locales/en/app.json`."])(
    "%j leaves translations to a person",
    async (line) => {
      const [es, en] = ["locales/es/app.json", "locales/en/app.json"];
      expect(await proposedWith({ "AGENTS.md": `${line}\n` }, "Add missing translations", [es], [en])).toEqual([]);
    },
  );

  it("words the check of a line in a code block as an order", async () => {
    const history = new History({ ...NPM, "AGENTS.md": "```sh\nnpm run format # all files\n```\n" });
    history.forget(3);
    expect((await retro(history.options)).proposed).toMatchObject([{ check: { rule: FORMAT_RULE } }]);
  });
});
