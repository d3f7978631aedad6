import { LOG, ROTATION } from "./logs.js";

const aliases = Array.from(
  { length: 30 },
  (_, at) => `a${at + 1}: &a${at + 1} [${Array(9).fill(`*a${at}`).join(", ")}]`,
);
const awkward = [" ", "`", "*", "(", "<!--", "a/", "eyJ-", "token=", "Lesson: ", "\\n", "@a", "[a]("];

/** Inputs past a limit, and lines that tempt a regular expression to backtrack. `status` is the expected exit status. */
export const HOSTILE = {
  "a log of 200 MB": { status: 2, files: () => ({ [LOG]: "x".repeat(200e6) }) },
  "JSON nested five million deep": { status: 2, files: () => ({ [ROTATION]: "[".repeat(5e6) }) },
  "YAML nested a million deep": { status: 2, files: () => ({ "lessons-learned.yml": "- ".repeat(1e6) }) },
  "a YAML alias bomb": { status: 2, files: () => ({ "lessons-learned.yml": ["a0: &a0 x", ...aliases].join("\n") }) },
  "one JSON entry of 50 MB": { status: 0, files: () => ({ [LOG]: JSON.stringify({ lesson: "word ".repeat(10e6) }) }) },
  "one Markdown line of 4 MB": { status: 0, files: () => ({ "LESSONS.md": `- ${"word ".repeat(8e5)}` }) },
  "one Markdown line of 50 MB": { status: 2, files: () => ({ "LESSONS.md": `- ${"word ".repeat(10e6)}` }) },
  "ten million lines of JSON": { status: 2, files: () => ({ [LOG]: '"a"\n'.repeat(10e6) }) },
  "Markdown nested 100,000 deep": {
    status: 0,
    files: () => ({ "LESSONS.md": `${"> - ".repeat(20_000)}x\n${"> - ".repeat(80_000)}x` }),
  },
  "awkward lines of 90,000 characters": {
    status: 0,
    files: () => ({ "LESSONS.md": awkward.map((unit) => `- Lint ${unit.repeat(90_000 / unit.length)}x\n`).join("") }),
  },
};
