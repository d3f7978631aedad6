import { expect, it } from "vitest";
import { guide, reflect, rejectAmendment, retro } from "../../src/index.js";
import { lintLog, LOG_FILE } from "../support/lint-log.js";
import { createRepo } from "../support/repo.js";
import { bullets, LESSONS, lines, LINT, OTHERS, said } from "./support.js";

it.each([
  `- ~~${LINT}~~\n`,
  `- ~~${LINT}~~ (the hook does it now)\n`,
  `- ~~${LINT}~~ Fixed upstream in v2.\n`,
  `- **OBSOLETE** ${LINT}\n`,
  `- ${LINT} (DEPRECATED)\n`,
  `- ${LINT} **Update:** no longer true.\n`,
  `\n## Linting\n\n**Rule:** ${LINT}\n\n> **Obsolete:** the hook does it.\n`,
  `\n## Linting\n\n**Rule:** ${LINT}\n**Superseded by:** the hook\n`,
  `- [OBSOLETE] ${LINT}\n`,
  `- **Superseded:** ${LINT}\n`,
  `- ${LINT} (No longer applies.)\n`,
  `\n## Obsolete\n\n- ${LINT}\n`,
  `\n## ~~Linting~~\n\n- ${LINT}\n`,
  `\n## Linting\n\n**Status:** retracted\n**Rule:** ${LINT}\n`,
])("an entry that becomes %j is gone, from history too", async (corrected) => {
  const repo = createRepo({ [LESSONS]: bullets(...OTHERS, LINT) });
  repo.commit({ [LESSONS]: bullets(...OTHERS) + corrected });
  expect(await said(repo)).toEqual(OTHERS);
});

it("keeps the correction that follows a struck sentence, and drops a record that is marked", async () => {
  const repo = createRepo({
    [LESSONS]: bullets("~~Install with npm.~~ Use pnpm."),
    [LOG_FILE]: lines({ reflection: { lessonLearned: LINT }, status: "obsolete" }),
  });
  expect(await said(repo)).toEqual(["Use pnpm."]);
});

it("keeps lessons that only speak of obsolete things", async () => {
  const texts = [
    "Deprecated: the v1 client, so call v2.",
    "Use fetch, not request (obsolete).",
    "[Invalid date] shows unless the zone is set.",
    "(Wrong branch) Check the branch first.",
    "Square with `x**2`, and match `src/**`.",
    "Outdated lock files break the build.",
    "Write `~~` around dead text.",
  ];
  expect(await said(createRepo({ [LESSONS]: bullets(...texts) }))).toEqual(texts);
});

it.each([
  "Crash on save (invalid JSON)",
  "Deploy failed (wrong region)",
  "Replace moment (deprecated) with luxon",
  "Order status: withdrawn",
])("keeps the entry headed %j", async (title) => {
  expect(await said(createRepo({ [LESSONS]: `## 2030-01-01 - ${title}\n\n${LINT}\n` }))).toEqual([LINT]);
});

it("guide serves the later of two opposite lessons", async () => {
  const texts = ["Mock the database in integration tests.", "Do not mock the database in integration tests."];
  const { dir } = createRepo({ [LESSONS]: bullets(...texts) });
  expect((await guide({ dir, task: "Mock the database" })).lessons).toMatchObject([{ text: texts[1] }]);
});

it("guide never serves a rejected rule, however it is written again", async () => {
  const { dir } = createRepo({ [LOG_FILE]: lintLog() });
  const [{ id, proposedText }] = (await retro({ dir })).proposed;
  const ask = async () => (await guide({ dir, task: "Run the linter" })).lessons;
  expect(await ask()).not.toEqual([]);
  await rejectAmendment({ dir, id, reason: "The hook does it" });
  for (const lesson of [proposedText, `The release of the shop was late by a week. ${proposedText}`])
    await reflect({ dir, role: "qa", lesson });
  expect(await ask()).toEqual([]);
});
