import { episodeCount } from "../../evidence/episodes.js";
import { plural } from "../../text/format.js";
import { NOTHING_READ } from "../reading.js";
import { defineSource, type Terms } from "../source.js";
import { MESSAGES_ROLE } from "./follow-ups.js";
import { ORIGIN } from "./lessons.js";
import { sidesOfCommits } from "./sides.js";

const terms: Partial<Terms> = {
  episode: "day",
  unit: "commit",
  saying: "Commit",
  reasonOf: ({ evidence }) => {
    const days = evidence.filter(({ source }) => source === ORIGIN.source).length;
    return `This was left out, and made up for by a later commit, on ${plural(days, "day")}.`;
  },
  counts: (before, after) =>
    `Made up for in ${before.hits} of ${plural(before.of, "commit")} before, in ${after.hits} of ${after.of} since`,
  sightingOf: ({ problem, text }) => problem ?? text,
};

/** The chores that later commits keep making up for. Every word is ours, or a name from the default branch's files. */
export const commits = defineSource({
  name: ORIGIN.source,
  role: ORIGIN.role,
  read: async (repository) => (await import("./read.js")).readCommits(repository),
  isOnByDefault: true,
  writtenBy: "we",
  lessons: {
    window: (occasions) => occasions,
    confidenceOfOwn: (passages) =>
      Math.min(95, 65 + 5 * episodeCount(passages.map(({ reflection }) => reflection))) / 100,
    isWrittenIfNamed: true,
  },
  verdicts: { sidesOf: sidesOfCommits },
  terms,
});

/** The messages of follow-up commits, which are read with the others if there is a model. Strangers write them. */
export const commitMessages = defineSource({
  name: ORIGIN.source,
  role: MESSAGES_ROLE,
  read: () => Promise.resolve(NOTHING_READ),
  lessons: {
    window: (messages) => messages,
    isForModelOnly: true,
    forModel: {
      writers: "The numbered notes are the subjects of follow-up commits and reverts.",
      episodes: `The numbered notes are the subjects of follow-up commits and reverts in one repository, some with their files. Each item of "episodes" is one day. Most are ordinary work and teach nothing. A lesson is a chore of this repository that keeps being left out of a change and made up for later, such as a list, a copy or a version that must be kept in step.`,
      noteOf: ({ text, reflection: { paths } }) => (paths.length ? `${text} [${paths.join(", ")}]` : text),
    },
  },
  verdicts: {
    // Only the newest messages are read, and an older commit would look as if it had made up for nothing.
    sidesOf: (rule, mergedAt, seen) => {
      const since = Date.parse(seen.reflections[0]?.observed.at ?? "") || 0;
      const occasions = seen.occasions.filter(({ at }) => Date.parse(at) >= since);
      return sidesOfCommits(rule, mergedAt, { ...seen, occasions });
    },
  },
  terms,
});
