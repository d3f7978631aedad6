import { REVIEWS_FORMAT, type Settings } from "../../settings/schema.js";
import { plural } from "../../text/format.js";
import { firstRecord, PULL_TERMS, sidesOfPulls } from "../pulls.js";
import { combined, NOTHING_READ, type Reading, type Repository } from "../reading.js";
import { defineSource } from "../source.js";
import { lessons } from "./lessons.js";
import { ORIGIN } from "./thread.js";

const hasFiles = ({ sources }: Settings) => sources.some(({ format }) => format === REVIEWS_FORMAT);

/** What reviewers keep asking for on pull requests: on GitHub, and in files of saved comments. */
export const reviews = defineSource({
  name: ORIGIN.source,
  role: ORIGIN.role,
  read,
  // Saved comments are named under `sources`, as logs are.
  isImplied: (settings, learnFrom) => hasFiles(settings) && learnFrom.includes("logs"),
  needsGitHub: (settings) => !hasFiles(settings),
  lessons,
  verdicts: {
    sidesOf: sidesOfPulls,
    recordOf: (evidence, pulls) => firstRecord({ source: ORIGIN.source }, evidence, pulls),
    quiet: { text: "reviewers have all but stopped making any remark", leastOthers: 0 },
  },
  terms: {
    ...PULL_TERMS,
    reasonOf: ({ frequency }) => `Reviewers asked for this on ${plural(frequency, "pull request")}.`,
    sightingOf: ({ text }) => text,
  },
});

async function read(repository: Repository): Promise<Reading> {
  const { github, settings, logger } = repository;
  const readings: Reading[] = [];
  if (github && settings.learnFrom?.includes(ORIGIN.source))
    readings.push(await (await import("./github.js")).readReviews(github, settings, logger));
  if (hasFiles(settings)) readings.push(await (await import("./file.js")).readReviewFiles(repository));
  return combined(NOTHING_READ, readings);
}
