import { groupBy, unique } from "../domain/collections.js";
import { FINDING_PREFIX, type Finding, type ListedFinding } from "../domain/finding.js";
import { isGeneratorSource } from "../playbooks/generated.js";
import type { Playbooks } from "../playbooks/library.js";
import { shortHash } from "../text/hash.js";

const PART = 4;

/** Its parts stand for the name, the file and the line's words. Its place counts only among lines that read the same. */
function idOf({ file, ref, text, line }: Finding, twins: readonly number[]): string {
  const words = twins.length > 1 ? `${text}\n${twins.indexOf(line)}/${twins.length}` : text;
  return FINDING_PREFIX + [ref, file, words].map((part) => shortHash(part, PART)).join("");
}

export const partsOf = (id: string): Record<"name" | "file" | "words", string> => ({
  name: id.slice(0, -2 * PART),
  file: id.slice(-2 * PART, -PART),
  words: id.slice(-PART),
});

/** Gives each finding its id. One that a generated file only copies is listed at its source. */
export function listed(findings: readonly Finding[], { generated }: Pick<Playbooks, "generated">): ListedFinding[] {
  const isCopy = ({ file, ref }: Finding) => {
    const { source } = generated.get(file) ?? {};
    if (source === undefined) return false;
    // Ruler and rulesync join several sources into one file.
    const isSource = (path: string) => path === source || (isGeneratorSource(source) && isGeneratorSource(path));
    return findings.some((other) => other.ref === ref && other.file !== file && isSource(other.file));
  };
  const keyOf = ({ file, ref, text }: Finding) => [file, ref, text].join("\n");
  const alike = groupBy(findings, keyOf);
  const twinsOf = (finding: Finding) => unique(alike.get(keyOf(finding))?.map(({ line }) => line) ?? []);
  return findings.filter((each) => !isCopy(each)).map((each) => ({ id: idOf(each, twinsOf(each)), ...each }));
}
