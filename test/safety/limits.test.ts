import { expect, it } from "vitest";
import { reflections } from "../../src/index.js";
import { jsonl } from "../support/builders.js";
import { lintLog, LOG_FILE } from "../support/lint-log.js";
import { createRepo } from "../support/repo.js";

const read = (repo, limits = {}) => reflections({ dir: repo.dir, settings: { limits } });
const BOMB = [
  "a: &a [x, x]",
  ..."bcdefghijk"
    .split("")
    .map((name, at) => `${name}: &${name} [${Array(9).fill(`*${"abcdefghijk"[at]}`).join(", ")}]`),
].join("\n");

it.each([
  ["fileBytes", { [LOG_FILE]: lintLog() }, { fileBytes: 100 }],
  ["nesting", { "agents/state/rotation.json": "[".repeat(100_000) }, {}],
  ["nesting", { "lessons-learned.yml": `${"- ".repeat(100_000)}x` }, {}],
  ["yamlAliases", { "lessons-learned.yml": BOMB }, {}],
])("refuses a log past limits.%s, and names the setting", async (name, files, limits) => {
  await expect(read(createRepo(files), limits)).rejects.toThrow(`limits.${name}`);
});

it("refuses a history past its limit", async () => {
  const repo = createRepo({ [LOG_FILE]: lintLog(1) });
  repo.commit({ [LOG_FILE]: lintLog(2) });
  await expect(read(repo, { historyRevisions: 1 })).rejects.toThrow("limits.historyRevisions");
});

it("skips a past revision that is too large, and recovers the others", async () => {
  const repo = createRepo({ [LOG_FILE]: lintLog(2) });
  repo.commit({ [LOG_FILE]: lintLog(3000) });
  repo.commit({ [LOG_FILE]: "" });
  const result = await read(repo, { fileBytes: 1000 });
  expect([result.reflections.length, result.warnings]).toEqual([2, [expect.stringContaining("limits.fileBytes")]]);
});

it("skips one entry that is too long or too deep, and reads the rest", async () => {
  const log = `${jsonl([["dev", { lessonLearned: "long ".repeat(30_000) }]], 9)}${"[".repeat(100)}\n${lintLog()}`;
  const result = await read(createRepo({ [LOG_FILE]: log }));
  expect([result.reflections.length, result.warnings.join()]).toEqual([
    5,
    expect.stringMatching(/:2 .*limits.nesting.*:1 .*limits.entryLength/),
  ]);
});
