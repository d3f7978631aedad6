import { z } from "zod";
import { type Amendment, AMENDMENT_TYPES } from "../../../domain/amendment.js";
import type { PatternType } from "../../../domain/pattern.js";
import { pullRecord } from "../../../state/file.js";

const text = z.string().optional();
const ids = z.array(z.string()).optional();
const patternType = z.custom<PatternType>((value) => typeof value === "string");

/** What a proposal's body does not show, or not exactly, and a lost state cannot be rebuilt without. */
const record = z.object({
  proposedBy: z.string(),
  targetFile: z.string(),
  section: z.string(),
  amendmentType: z.enum(AMENDMENT_TYPES),
  proposedText: z.string(),
  originalText: text,
  currentText: text,
  currentSource: text,
  revertsId: text,
  replacesIds: ids,
  createsFile: z.boolean().optional(),
  purpose: z.enum(["harmful", "sharpen", "budget"]).optional(),
  evidenceIds: ids,
  passageIds: ids,
  pulls: pullRecord.optional(),
  supportingEvidence: z
    .object({
      pattern: z
        .object({ id: z.string(), type: patternType, roles: z.array(z.string()) })
        .partial()
        .optional(),
    })
    .optional(),
});

export type ProposalRecord = z.infer<typeof record>;

/** It stands on the line after the marker, where no quoted text can be. */
const RECORD = /^.*\r?\n<!-- playbook-refine:record ([\w-]+) -->/;
/** What the longest body leaves of GitHub's limit. */
const LONGEST_RECORD = 5000;
const NEWEST_IDS = 30;

/** Encoded, since GitHub reads mentions and closing keywords in a body, and a rule may hold `-->`. */
const encoded = (value: ProposalRecord) => Buffer.from(JSON.stringify(value)).toString("base64url");

/** A proposal's body, with the record of its amendment hidden in it. */
export function withRecord(body: string, amendment: Amendment): string {
  const whole = record.safeParse(amendment).data;
  if (!whole) return body;
  const newest = {
    evidenceIds: whole.evidenceIds?.slice(-NEWEST_IDS),
    passageIds: whole.passageIds?.slice(-NEWEST_IDS),
  };
  const fitting = [whole, { ...whole, ...newest }].map(encoded).find(({ length }) => length <= LONGEST_RECORD);
  return fitting ? body.replace("\n", `\n<!-- playbook-refine:record ${fitting} -->\n`) : body;
}

export function readRecord(body: string): ProposalRecord | undefined {
  try {
    return record.parse(JSON.parse(Buffer.from(RECORD.exec(body)?.[1] ?? "", "base64url").toString()));
  } catch {
    return undefined;
  }
}
