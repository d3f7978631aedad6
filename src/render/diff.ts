import { structuredPatch } from "diff";
import type { Edit } from "../amendments/apply.js";
import { redact } from "../text/clean.js";
import { truncate } from "../text/format.js";
import { shortHash } from "../text/hash.js";
import { withoutPrivate } from "../text/private.js";

function hunkLines({ before, after = "" }: Edit, context: number): string[] {
  const whole = (text: string) => (text ? `${text.replaceAll("\r\n", "\n").replace(/\n$/, "")}\n` : "");
  return structuredPatch("", "", whole(before), whole(after), "", "", { context }).hunks.flatMap(({ lines }) => lines);
}

/** The edit as a person reads it. Lines that were in the playbook are shortened and redacted; the rule is exact. */
export function diffOf(edit: Edit): string {
  const shown = (line: string) =>
    line.startsWith("+") ? line.slice(1) : truncate(redact(line.slice(1, 2000)), line.startsWith("-") ? 1200 : 120);
  return hunkLines({ ...edit, before: withoutPrivate(edit.before), after: withoutPrivate(edit.after ?? "") }, 2)
    .map((line) => `${line.charAt(0)} ${shown(line)}`.trimEnd())
    .join("\n");
}

/** Changes when the lines that git would have to merge change. */
export const placeHash = (edit: Edit): string => shortHash([edit.file, ...hunkLines(edit, 3)].join("\n"), 8);
