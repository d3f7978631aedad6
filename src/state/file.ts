import { isDeepStrictEqual } from "node:util";
import { parse, type ParseError, printParseErrorCode } from "jsonc-parser";
import { z } from "zod";
import { isPending, type State, statsOf } from "../domain/amendment.js";
import { groupBy, isRecord } from "../domain/collections.js";
import { RunError } from "../domain/errors.js";
import { flawIn, plainText } from "../text/encoding.js";
import { describeIssues, lineFinder, nestsDeeperThan } from "../text/validation.js";
import { storedAmendment, unsafeEntries } from "./schema.js";

const STATE_VERSION = 1;

const storedRollback = z.looseObject({
  amendmentId: z.string(),
  reason: z.string().catch(""),
  evidenceCycles: z.array(z.number()).catch([]),
  rolledBackAt: z.string(),
});

const stateFile = z.object({
  pending: z.array(storedAmendment).default([]),
  history: z.array(storedAmendment).default([]),
  rollbacks: z.array(storedRollback).default([]),
  dashboard: z.looseObject({ issueNumber: z.int(), openedBy: z.string() }).optional(),
  unsafeEntries: unsafeEntries.optional(),
  cursor: z.object({ cycle: z.number().optional(), caughtUpTo: z.string().optional() }).optional(),
  lastPatternDetection: z.string().optional().catch(undefined),
});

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

  const { history, pending, cursor, ...rest } = checked.data;
  const amendments = [...history, ...pending];
  const twice = [...groupBy(amendments, ({ id }) => id)].find(([, namesakes]) => namesakes.length > 1);
  if (twice) throw damaged(`the id ${JSON.stringify(twice[0])} appears twice`);
  return { amendments, ...rest, ...cursor, stored };
}

const listOf = (value: unknown): Record<string, unknown>[] => (Array.isArray(value) ? value.filter(isRecord) : []);

/** The state as it is stored. What was read and not changed is written back as it was. */
function stateDocument(state: State): Record<string, unknown> {
  const { stored } = state;
  const originals = new Map(
    [...listOf(stored.history), ...listOf(stored.pending)].map((record) => [record.id, record]),
  );
  const records = (pending: boolean) =>
    state.amendments
      .filter((each) => isPending(each) === pending)
      .map((each) => asStored(each, originals.get(each.id), storedAmendment));
  const rollbacks = state.rollbacks.map((each) => {
    const original = listOf(stored.rollbacks).find(
      ({ amendmentId, rolledBackAt }) => amendmentId === each.amendmentId && rolledBackAt === each.rolledBackAt,
    );
    return asStored(each, original, storedRollback);
  });
  const cursor = { ...(isRecord(stored.cursor) && stored.cursor), cycle: state.cycle, caughtUpTo: state.caughtUpTo };
  return {
    version: STATE_VERSION,
    ...stored,
    pending: records(true),
    history: records(false),
    stats: { ...(isRecord(stored.stats) && stored.stats), ...statsOf(state) },
    ...((state.rollbacks.length > 0 || "rollbacks" in stored) && { rollbacks }),
    ...(state.dashboard && { dashboard: state.dashboard }),
    ...(state.unsafeEntries && { unsafeEntries: state.unsafeEntries }),
    ...(state.lastPatternDetection !== undefined && { lastPatternDetection: state.lastPatternDetection }),
    cursor,
  };
}

/** Each field that still has the value that it was read as keeps its stored form, be that null, odd or absent. */
function asStored(value: object, original: Record<string, unknown> | undefined, schema: z.ZodType<object>): object {
  if (!original) return value;
  const now = new Map<string, unknown>(Object.entries(value));
  const read = new Map<string, unknown>(Object.entries(schema.parse(original)));
  const keys = Object.keys({ ...original, ...value });
  return Object.fromEntries(
    keys.map((key) => [key, isDeepStrictEqual(now.get(key), read.get(key)) ? original[key] : now.get(key)]),
  );
}

export const serializeState = (state: State): Buffer =>
  Buffer.from(`${JSON.stringify(stateDocument(state), null, 2)}\n`);
