import type { Finding } from "../domain/finding.js";
import { plural } from "../text/format.js";
import { paragraphs } from "./tables.js";

function findingText({ file, line, ref, gone, goneAt, goneSubject, now, text }: Finding): string {
  return [
    `${file}:${line}  ${ref} ${now === undefined ? "is gone" : `is now ${now}`}`,
    `  ${text}`,
    `  ${gone.slice(0, 7)} ${goneAt.slice(0, 10)} ${goneSubject}`,
  ].join("\n");
}

export const auditText = ({ findings, files }: { findings: readonly Finding[]; files: readonly string[] }): string =>
  paragraphs(
    ...findings.map(findingText),
    `${plural(findings.length, "stale reference")} in ${plural(files.length, "instruction file")}.`,
  );
