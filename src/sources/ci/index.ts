import { plural } from "../../text/format.js";
import { firstRecord, PULL_TERMS, sidesOfPulls } from "../pulls.js";
import { defineSource } from "../source.js";
import { ORIGIN } from "./lessons.js";

/** The checks that keep failing on pull requests. Every word is from the default branch's workflow, or ours. */
export const ci = defineSource({
  name: ORIGIN.source,
  role: ORIGIN.role,
  read: async (repository) => (await import("./github.js")).readFailedRuns(repository),
  needsGitHub: () => true,
  writtenBy: "we",
  lessons: {
    window: (failures) => failures,
    confidenceOfOwn: (passages) => Math.min(95, 65 + 5 * passages.length) / 100,
  },
  verdicts: {
    sidesOf: sidesOfPulls,
    recordOf: (evidence, pulls) => firstRecord({ source: ORIGIN.source, check: evidence[0]?.text }, evidence, pulls),
  },
  terms: {
    ...PULL_TERMS,
    reasonOf: ({ frequency }) => `This check failed and took a further commit on ${plural(frequency, "pull request")}.`,
    sightingOf: ({ problem, text }) => problem ?? text,
  },
});
