import { groupBy } from "../../domain/collections.js";
import type { Pattern, PatternType } from "../../domain/pattern.js";
import { placeOf, type Reflection } from "../../domain/reflection.js";
import { sidesOfMerge } from "../../evidence/merges.js";
import { NEWEST_FOR_ROLE } from "../../evidence/passages.js";
import { plural } from "../../text/format.js";
import { defineSource } from "../source.js";
import { readLogs } from "./read.js";

const REASONS: Record<PatternType, string> = {
  cross_role: "Several roles learned this separately",
  outcome_shift: "Work was blocked or partial until this change, and has succeeded since",
  repeated_mistake: "The same mistake keeps being made",
  consistent_success: "This keeps working",
  recurring_lesson: "The same lesson keeps being learned",
};

/** What agents write down in the repository, with what git history still holds of it. */
export const logs = defineSource({
  name: "logs",
  read: readLogs,
  isOnByDefault: true,
  writtenBy: "agents",
  lessons: {
    isReversible: true,
    flagger(all, saved = Infinity) {
      const recent = new Set(recentOf(all).map(({ id }) => id));
      const detail = `none of its entries is among its role's last ${NEWEST_FOR_ROLE}`;
      return (_, { evidence }) =>
        evidence.some(({ id, cycle }) => recent.has(id) || cycle > saved) ? [] : [{ type: "stale", detail }];
    },
    forModel: {
      writers: "Coding agents wrote the numbered notes after their work.",
      episodes: `Coding agents wrote the numbered notes after their work on one repository. Each item of "episodes" is one occasion; "seen" means that it stands for that many. "=>" leads from a problem to its fix.`,
    },
  },
  verdicts: {
    sidesOf: (rule, _, { timeline }) => sidesOfMerge(rule, timeline),
    quiet: { text: "these roles have all but stopped writing of any mistake or lesson", leastOthers: 3 },
  },
  terms: {
    reasonOf: (pattern) =>
      `${REASONS[pattern.type]}: ${plural(pattern.frequency, "episode")} by ${pattern.roles.join(", ")}, ${spanOf(pattern)}.`,
  },
});

/** Each role's last 50, and those that may be as new. */
function recentOf(reflections: readonly Reflection[]): Reflection[] {
  return [...groupBy(reflections, ({ role }) => role).values()].flatMap((own) => {
    const edge = own.at(-NEWEST_FOR_ROLE) ?? own[0];
    // People file lessons by topic or on top, so within one commit a Markdown log's order says nothing of time.
    const cameWithThem = ({ origin, observed }: Reflection) =>
      /\.(?:mdc?|txt)$/i.test(placeOf(origin).file) && observed.commit === edge?.observed.commit;
    // A counter rises where its entry stands, however far back that is.
    return own.filter((each) => each.order >= (edge?.order ?? 0) || cameWithThem(each) || each.recounts !== undefined);
  });
}

/** In dates, unless they say too little: a log that was committed at once has one day for all its entries. */
function spanOf({ evidence, cycles }: Pattern): string {
  const days = evidence.flatMap(({ observedAt = "" }) => /^\d{4}-\d\d-\d\d/.exec(observedAt)?.[0] ?? []).sort();
  const [first, last] = [days[0], days.at(-1)];
  return first && last && first !== last
    ? `from ${first} to ${last}`
    : `cycles ${cycles[0] ?? 0} to ${cycles.at(-1) ?? 0}`;
}
