import { expect, it } from "vitest";
import { detect } from "../../src/index.js";
import { jsonl } from "../support/builders.js";
import { LOG_FILE } from "../support/lint-log.js";
import { createRepo } from "../support/repo.js";

const logOf = (...texts) => ({ [LOG_FILE]: jsonl(texts.map((lessonLearned) => ["dev", { lessonLearned }])) });
const flags = async (repo) =>
  (await detect({ dir: repo.dir })).patterns.map((pattern) => pattern.flags.map(({ type }) => type));

it("flags a lesson once its file is deleted", async () => {
  const repo = createRepo({
    "old/build.sh": "x",
    ...logOf(...Array(4).fill("Run `old/build.sh` before a release of Next.js.")),
  });
  expect(await flags(repo)).toEqual([[]]);
  repo.commit({ "old/build.sh": null });
  expect(await flags(repo)).toEqual([["missing-files"]]);
});

it("flags a lesson that a later entry reverses, but not one that an earlier entry did", async () => {
  const [rule, reversal] = [
    Array(4).fill("Mock the database in integration tests."),
    "Do not mock the database in integration tests.",
  ];
  expect(await flags(createRepo(logOf(...rule, reversal)))).toEqual([["reversed"]]);
  expect(await flags(createRepo(logOf(reversal, ...rule)))).toEqual([[]]);
});

it("finds a lesson that is spread thinly through a log too long for one block", async () => {
  const word = (number) => `w${number.toString(36)}x`;
  const texts = Array.from({ length: 3000 }, (_, at) =>
    at % 500 ? [1, 2, 3, 4].map((part) => word(4 * at + part)).join(" ") : "Pin the base image.",
  );
  const { patterns } = await detect({ dir: createRepo(logOf(...texts)).dir, lookback: "all" });
  expect(patterns).toMatchObject([{ frequency: 6 }]);
});
