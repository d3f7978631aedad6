import { z } from "zod";
import { messageOf, RunError } from "../domain/errors.js";
import type { FileTree } from "../domain/files.js";
import { type Handover, NO_HANDOVER } from "../domain/handover.js";
import { HANDOVER_FILE } from "../domain/paths.js";
import { plainText } from "../text/encoding.js";
import { describeIssues } from "../text/validation.js";
import { storedProposal, unsafeEntries, wholePattern } from "./schema.js";

const VERSION = 1;

const lesson = z.object({
  pattern: wholePattern.transform((pattern) => ({ ...pattern, flags: [] })),
  rewords: z.object({ file: z.string(), text: z.string() }).optional(),
});

const file = z.object({
  version: z.literal(VERSION),
  lessons: z.array(lesson).default([]),
  changes: z.array(storedProposal).default([]),
  unsafeEntries: unsafeEntries.default([]),
});

/** Throws if the file is there and cannot be used. */
export async function readHandover(tree: FileTree): Promise<Handover> {
  const content = tree.paths.has(HANDOVER_FILE) && !tree.links.has(HANDOVER_FILE) && (await tree.read(HANDOVER_FILE));
  if (!content) return NO_HANDOVER;
  try {
    return file.parse(JSON.parse(plainText(content)));
  } catch (error) {
    const cause = error instanceof z.ZodError ? describeIssues(error) : messageOf(error);
    throw new RunError(
      `${HANDOVER_FILE} cannot be read: ${cause}. Repair it, or delete it and run the agent's retro again.`,
    );
  }
}

/** Undefined where there is nothing to hand over. */
export function serializeHandover({ lessons, changes, unsafeEntries }: Handover): Buffer | undefined {
  if (!lessons.length && !changes.length && !unsafeEntries.length) return undefined;
  const stored = {
    version: VERSION,
    lessons: lessons.map((each) => lesson.parse(each)),
    changes: changes.map((each) => storedProposal.parse(each)),
    unsafeEntries,
  };
  return Buffer.from(`${JSON.stringify(stored, null, 2)}\n`);
}
