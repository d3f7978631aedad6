import { expect, it } from "vitest";
import { reader, retroWith } from "./support.js";

const ENDING = "So run the linter before pushing.";
const log = Array.from({ length: 12 }, (_, at) => {
  const lessonLearned = `Job ${at} failed. ${"The build took its time again. ".repeat(60)}${ENDING}`;
  return `${JSON.stringify({ role: "dev", cycle: at + 1, reflection: { lessonLearned } })}\n`;
}).join("");

it.each([
  ["whole where they fit", {}, true],
  ["cut where that saves a call", { modelContextTokens: 11_000 }, false],
])("shows long entries %s", async (_, settings, isWhole) => {
  const { requests } = await retroWith(reader(), { log, settings });
  const notes = requests[0].data.episodes.flatMap(({ notes }) => Object.values(notes));
  expect(notes.map((note) => note.endsWith(ENDING))).toEqual(Array(12).fill(isWhole));
});
