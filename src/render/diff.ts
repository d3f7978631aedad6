import { structuredPatch } from "diff";
import type { Edit } from "../amendments/apply.js";
import { BULLET, TAG } from "../playbooks/tags.js";
import { redact } from "../text/clean.js";
import { truncate } from "../text/format.js";
import { shortHash } from "../text/hash.js";

function hunkLines({ before, after = "" }: Edit, context: number): string[] {
  const whole = (text: string) => (text ? `${text.replaceAll("\r\n", "\n").replace(/\n$/, "")}\n` : "");
  return structuredPatch("", "", whole(before), whole(after), "", "", { context }).hunks.flatMap(({ lines }) => lines);
}

/** The edit as a person reads it. Lines that were in the playbook are shortened and redacted; the rule is exact. */
export function diffOf(edit: Edit): string {
  const shown = (line: string) =>
    line.startsWith("+") ? line.slice(1) : truncate(redact(line.slice(1, 2000)), line.startsWith("-") ? 1200 : 120);
  return hunkLines(edit, 2)
    .map((line) => `${line.charAt(0)} ${shown(line)}`.trimEnd())
    .join("\n");
}

/** Changes when the lines that git would have to merge change. */
export const placeHash = (edit: Edit): string => shortHash([edit.file, ...hunkLines(edit, 3)].join("\n"), 8);

/** The rule in the diff of a proposal's body, as a reviewer left it. */
export function ruleInBody(body: string): string | undefined {
  const lines = body.split(/\r?\n/);
  const start = lines.findIndex((line) => /^`{3,}diff$/.test(line));
  const end = lines.indexOf(lines[start]?.replace("diff", "") ?? "", start + 1);
  if (start < 0 || end < 0) return undefined;
  const added = lines.slice(start + 1, end).flatMap((line) => (line.startsWith("+") ? [line.slice(1).trim()] : []));
  const underline = (line = "") => /^(={3,}|-{3,})$/.test(line);
  const rule = added.filter(
    (line, at) => line && !/^#{1,6} /.test(line) && !underline(line) && !underline(added[at + 1]),
  );
  return rule.length ? rule.join(" ").replace(BULLET, "").replace(TAG, "").trim() : undefined;
}
