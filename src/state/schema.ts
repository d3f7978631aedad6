import { z } from "zod";
import { type Amendment, STATUSES } from "../domain/amendment.js";
import { isRecord } from "../domain/collections.js";
import { VERDICTS } from "../domain/effect.js";
import { PATTERN_TYPES } from "../domain/pattern.js";
import { AMENDMENT_TYPES, type Proposal, splitChange } from "../domain/proposal.js";
import { OUTCOMES, STATEMENT_KINDS } from "../domain/reflection.js";

/** A field that no decision rests on. A value that we cannot use is passed over, and stays in the file. */
const spare = <Type extends z.ZodType>(type: Type) => type.optional().catch(undefined);

const text = z.string().optional();
const number = z.number().optional();
const strings = z.array(z.string());
const filled = z.string().default("");
const note = spare(z.string());
const flag = spare(z.boolean());
const count = z.number().catch(0);
const outcome = z.enum(OUTCOMES).nullable().catch(null);
const replies = z.record(z.string(), z.string()).optional();

const tally = z.looseObject({
  ...{ reflections: z.number(), recurrences: z.number() },
  ...{ others: count, rated: count, setbacks: count, statements: count, worked: count },
});

const evidence = z.looseObject({
  id: z.string().catch(""),
  passageId: z.string().catch(""),
  role: z.string(),
  cycle: z.number(),
  outcome,
  kind: z.enum(STATEMENT_KINDS).catch("lesson"),
  file: z.string(),
  line: z.number(),
  text: z.string(),
  problem: text,
  observedAt: text,
});

export const unsafeEntries = z.array(z.looseObject({ passageId: z.string(), by: z.string(), place: note }));

export const patternOrigin = z.object({ id: note, type: spare(z.enum(PATTERN_TYPES)), roles: spare(strings) });

const pattern = z.looseObject({
  ...patternOrigin.shape,
  evidence: z.array(evidence).optional(),
  alternatives: strings.optional(),
  remedy: spare(
    z.looseObject({
      ...{ run: text, folder: text, equivalents: strings.optional(), reads: strings.optional() },
      ...{ chores: strings.optional(), change: strings.optional(), after: strings.optional() },
    }),
  ),
  cycles: z.array(z.number()).optional(),
  frequency: number,
  confidence: number,
});

const replacement = z.looseObject({ from: z.string(), to: z.string(), nth: z.int() });
const removal = z.object({ remove: z.string().min(1), above: strings.min(1), below: strings.min(1) });
const citation = z.looseObject({ text: z.string(), file: text, line: number, commit: text, url: text });

/** What a lost state cannot be rebuilt without. */
export const proposalFields = z.object({
  proposedBy: filled,
  targetFile: filled,
  section: filled,
  amendmentType: z.enum(AMENDMENT_TYPES).default("add_rule"),
  proposedText: filled,
  originalText: note,
  currentText: text,
  currentSource: note,
  revertsId: text,
  replacesIds: strings.optional(),
  lines: z
    .union([
      z.object({ replace: z.array(replacement), removals: z.array(removal).min(1) }),
      z.object({ replace: z.array(replacement).min(1) }),
      removal,
      z.object({ append: strings.min(1), opening: strings.optional() }),
    ])
    .optional(),
  check: z
    .object({
      ...{ id: z.string(), rule: z.string(), in: strings.optional(), except: strings.optional() },
      ...{ forbid: text, unless: text, also: strings.optional(), ran: text },
    })
    .optional(),
  enforces: z.object({ file: z.string(), text: z.string(), amendmentId: text }).optional(),
  key: note,
  createsFile: flag,
  purpose: spare(z.enum(["harmful", "sharpen", "budget"])),
  evidenceIds: strings.optional(),
  otherLines: z.array(z.object({ id: z.string(), text: z.string() })).optional(),
  passageIds: strings.optional(),
  pulls: z
    .looseObject({
      source: z.string(),
      check: text,
      ...{ before: z.string(), after: z.string(), raised: z.string(), others: z.string() },
    })
    .optional(),
});

/** Records written by hand may lack all but an id and a status. */
const record = z.object({
  id: z.string().min(1),
  status: z.enum(STATUSES),
  ...proposalFields.shape,
  ...{ proposedAt: filled, rationale: filled, openedBy: text, reviewedBy: text, reviewedAt: text, reviewNotes: text },
  ...{ proposedCycle: number, reviewedCycle: number, appliedCycle: number, issueNumber: number, prNumber: number },
  ...{ never: flag, dismissed: flag, mergedNothing: flag, supersededBy: note, answers: replies, declined: replies },
  ...{ evidenceCommit: note, engine: note, url: note, remindedAt: note, formerId: note, unreviewed: flag },
  editedByHand: spare(z.enum(["reworded", "untagged"])),
  effect: z
    .looseObject({ verdict: z.enum(VERDICTS).catch("unclear"), before: tally, after: tally, checks: spare(strings) })
    .optional(),
  merge: z
    .looseObject({ at: z.string(), file: z.string(), baseline: z.record(z.string(), outcome), known: z.string() })
    .optional(),
  offered: z.looseObject({ at: z.string(), cycle: z.number() }).optional(),
  approval: z.looseObject({ by: z.string(), at: z.string() }).optional(),
  overruled: z.looseObject({ by: z.string(), hazard: z.string() }).optional(),
  supportingEvidence: z
    .looseObject({ pattern: pattern.optional(), citations: z.array(citation).optional() })
    .optional(),
});

const withoutNulls = (value: unknown) =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).filter(([, each]) => each !== null)) : value;

/** The fields that its type or status has no use for are left out. */
function amendmentOf(fields: z.output<typeof record>): Amendment {
  const { change, rest } = splitChange(fields);
  const { status, approval, appliedCycle, merge, effect, never, dismissed, supersededBy, mergedNothing, ...all } = rest;
  if (status === "pending") return { ...all, ...change, status, approval };
  return { ...all, ...change, status, appliedCycle, merge, effect, never, dismissed, supersededBy, mergedNothing };
}

/** A lesson as a model found it, with all that planning needs. */
export const wholePattern = z.object({
  ...{ id: z.string(), type: z.enum(PATTERN_TYPES), text: z.string(), proposedAmendment: z.string() },
  ...{ frequency: z.number(), confidence: z.number(), roles: strings.min(1), cycles: z.array(z.number()) },
  ...{ evidence: z.array(evidence).min(1), otherPassageIds: strings.optional(), alternatives: strings.optional() },
  judgement: z.object({ by: z.string(), worth: z.enum(["yes", "maybe", "no"]), why: z.string(), check: text }),
});

/** A proposal that has no record yet. */
export const storedProposal = record
  .pick({ rationale: true, engine: true, supportingEvidence: true })
  .extend(proposalFields.shape)
  .transform((fields): Proposal => {
    const { change, rest } = splitChange(fields);
    return { ...rest, ...change };
  });

/** Keys that we do not know are kept. */
export const storedAmendment = z.preprocess(withoutNulls, record.loose()).transform(amendmentOf);
