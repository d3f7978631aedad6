import { z } from "zod";
import type { Amendment } from "../../../domain/amendment.js";
import { patternOrigin, proposalFields } from "../../../state/schema.js";

/** What a proposal's body does not show, or not exactly. */
const record = proposalFields.extend({
  proposedText: z.string(),
  supportingEvidence: z.object({ pattern: patternOrigin.optional() }).optional(),
});

export type ProposalRecord = z.infer<typeof record>;

/** It stands on the line after the marker, where no quoted text can be. */
const RECORD = /^.*\r?\n<!-- playbook-refine:record ([\w-]+) -->/;
/** What the longest body leaves of GitHub's limit. */
const LONGEST_RECORD = 5000;
const LONGEST_BODY = 65_000;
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
  // A rule can be read back from the diff, and a change of lines cannot.
  const room = amendment.lines ? LONGEST_BODY - body.length : LONGEST_RECORD;
  const fitting = [whole, { ...whole, ...newest }].map(encoded).find(({ length }) => length <= room);
  return fitting ? body.replace("\n", `\n<!-- playbook-refine:record ${fitting} -->\n`) : body;
}

export function readRecord(body: string): ProposalRecord | undefined {
  try {
    return record.parse(JSON.parse(Buffer.from(RECORD.exec(body)?.[1] ?? "", "base64url").toString()));
  } catch {
    return undefined;
  }
}
