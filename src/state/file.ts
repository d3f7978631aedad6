import { parse, type ParseError, printParseErrorCode } from "jsonc-parser";
import { z } from "zod";
import { type Amendment, AMENDMENT_TYPES, isPending, type State, statsOf, STATUSES } from "../domain/amendment.js";
import { groupBy, isRecord } from "../domain/collections.js";
import { RunError } from "../domain/errors.js";
import { flawIn, plainText } from "../text/encoding.js";
import { describeIssues, lineFinder, nestsDeeperThan } from "../text/validation.js";

const STATE_VERSION = 1;

const text = z.string().optional();
const number = z.number().optional();
const ids = z.array(z.string()).optional();

const tally = z.looseObject({ reflections: z.number(), recurrences: z.number() });
const evidence = z.looseObject({
  role: z.string(),
  cycle: z.number(),
  file: z.string(),
  line: z.number(),
  text: z.string(),
  problem: text,
  observedAt: text,
});

export const pullRecord = z.object({
  source: z.string(),
  check: z.string().optional(),
  before: z.string(),
  after: z.string(),
  raised: z.string(),
  others: z.string(),
});

/** Checks the fields that decisions rest on. Records written by hand may lack all but an id and a status. */
const amendment = z.looseObject({
  id: z.string().min(1),
  status: z.enum(STATUSES),
  amendmentType: z.enum(AMENDMENT_TYPES).optional(),
  ...Object.fromEntries(
    ["proposedBy", "proposedAt", "targetFile", "section", "proposedText", "rationale"].map((key) => [key, text]),
  ),
  ...Object.fromEntries(
    ["currentText", "revertsId", "openedBy", "reviewedBy", "reviewedAt", "reviewNotes"].map((key) => [
      key,
      text.nullable(),
    ]),
  ),
  ...Object.fromEntries(
    ["proposedCycle", "reviewedCycle", "appliedCycle", "issueNumber", "prNumber"].map((key) => [
      key,
      number.nullable(),
    ]),
  ),
  effect: z.looseObject({ verdict: z.string(), before: tally, after: tally }).optional(),
  merge: z
    .looseObject({ at: z.string(), file: z.string(), baseline: z.record(z.string(), z.unknown()), known: z.string() })
    .optional(),
  pulls: pullRecord.loose().optional(),
  evidenceIds: ids,
  passageIds: ids,
  replacesIds: ids,
  answers: z.record(z.string(), z.string()).optional(),
  offered: z.looseObject({ at: z.string(), cycle: z.number() }).optional(),
  declined: z.record(z.string(), z.string()).optional(),
  approval: z.looseObject({ by: z.string(), at: z.string() }).optional(),
  overruled: z.looseObject({ by: z.string(), hazard: z.string() }).optional(),
  supportingEvidence: z
    .looseObject({
      pattern: z
        .looseObject({
          evidence: z.array(evidence),
          alternatives: z.array(z.string()),
          cycles: z.array(z.number()),
          frequency: z.number(),
          confidence: z.number(),
        })
        .partial()
        .optional(),
    })
    .optional(),
});

const stateFile = z.looseObject({
  pending: z.array(amendment).default([]),
  history: z.array(amendment).default([]),
  rollbacks: z.array(z.looseObject({ amendmentId: z.string(), rolledBackAt: z.string() })).default([]),
  dashboard: z.looseObject({ issueNumber: z.int(), openedBy: z.string() }).optional(),
  cursor: z.looseObject({ cycle: number, caughtUpTo: text }).optional(),
  lastPatternDetection: z.unknown().optional(),
});

const ABSENT = {
  proposedBy: "",
  proposedAt: "",
  targetFile: "",
  section: "",
  amendmentType: "add_rule",
  proposedText: "",
  rationale: "",
};

export const EMPTY_STATE: State = { amendments: [], rollbacks: [], stored: {} };

/** Damaged or newer state is refused, so that nothing overwrites it. */
export function parseState(content: Buffer | undefined, path: string): State {
  if (!content) return EMPTY_STATE;
  const damaged = (cause: string) =>
    new RunError(`${path} is damaged: ${cause}. It was left as it is. Repair it, or restore it from git history.`);
  const flaw = flawIn(content);
  if (flaw) throw damaged(`line ${flaw.line} ${flaw.cause}`);
  const source = plainText(content);
  if (nestsDeeperThan(source, 64)) throw damaged("it nests deeper than 64 levels");
  const errors: ParseError[] = [];
  const stored: unknown = parse(source, errors, { disallowComments: true, allowTrailingComma: true });
  const [error] = errors;
  if (error)
    throw damaged(`not valid JSON at line ${lineFinder(source)(error.offset)} (${printParseErrorCode(error.error)})`);
  if (!isRecord(stored)) throw damaged('it should be an object like {"version": 1, "pending": [], "history": []}');
  const version = stored.version ?? STATE_VERSION;
  if (typeof version === "number" && version > STATE_VERSION) {
    throw new RunError(
      `${path} has version ${version}, which is newer than this release can read. It was left as it is. Upgrade playbook-refine.`,
    );
  }
  if (version !== STATE_VERSION) throw damaged(`"version" should be ${STATE_VERSION}`);
  const checked = stateFile.safeParse(stored);
  if (!checked.success) throw damaged(describeIssues(checked.error));

  const records = [...listOf(stored.history), ...listOf(stored.pending)];
  const twice = [...groupBy(records, ({ id }) => id)].find(([, namesakes]) => namesakes.length > 1);
  if (twice) throw damaged(`the id ${JSON.stringify(twice[0])} appears twice`);
  return {
    amendments: records.map(amendmentOf),
    rollbacks: listOf(stored.rollbacks) as unknown as State["rollbacks"],
    dashboard: checked.data.dashboard,
    cycle: checked.data.cursor?.cycle,
    caughtUpTo: checked.data.cursor?.caughtUpTo,
    lastPatternDetection: typeof stored.lastPatternDetection === "string" ? stored.lastPatternDetection : undefined,
    stored,
  };
}

const listOf = (value: unknown): Record<string, unknown>[] => (Array.isArray(value) ? value.filter(isRecord) : []);

function amendmentOf(record: Record<string, unknown>): Amendment {
  const given = Object.fromEntries(Object.entries(record).filter(([, value]) => value !== null));
  return {
    ...given,
    ...Object.fromEntries(Object.entries(ABSENT).filter(([key]) => !(key in given))),
  } as unknown as Amendment;
}

/** The state as it is stored. What was read and not changed is written back as it was. */
function stateDocument(state: State): Record<string, unknown> & { pending: Amendment[]; history: Amendment[] } {
  const { stored } = state;
  const originals = new Map(
    [...listOf(stored.history), ...listOf(stored.pending)].map((record) => [record.id, record]),
  );
  const records = state.amendments.map((each) => recordOf(each, originals.get(each.id)));
  const cursor = { ...(isRecord(stored.cursor) && stored.cursor), cycle: state.cycle, caughtUpTo: state.caughtUpTo };
  return {
    version: STATE_VERSION,
    ...stored,
    pending: records.filter(isPending),
    history: records.filter((each) => !isPending(each)),
    stats: { ...(isRecord(stored.stats) && stored.stats), ...statsOf(state) },
    ...((state.rollbacks.length > 0 || "rollbacks" in stored) && { rollbacks: state.rollbacks }),
    ...(state.dashboard && { dashboard: state.dashboard }),
    ...(state.lastPatternDetection !== undefined && { lastPatternDetection: state.lastPatternDetection }),
    cursor,
  };
}

function recordOf(each: Amendment, original: Record<string, unknown> | undefined): Amendment {
  if (!original) return each;
  const filledIn = (key: string, value: unknown) =>
    (original[key] ?? undefined) === undefined && (ABSENT as Record<string, unknown>)[key] === value;
  const nulls = Object.entries(original).filter(([, value]) => value === null);
  const given = Object.entries(each).filter(([key, value]) => !filledIn(key, value));
  return Object.fromEntries([...nulls, ...given]) as unknown as Amendment;
}

export const serializeState = (state: State): Buffer =>
  Buffer.from(`${JSON.stringify(stateDocument(state), null, 2)}\n`);
