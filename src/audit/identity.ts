import { FINDING_PREFIX, type Finding, type ListedFinding } from "../domain/finding.js";
import { isGeneratorSource } from "../playbooks/generated.js";
import type { Playbooks } from "../playbooks/library.js";
import { shortHash } from "../text/hash.js";

const [SUBJECT, WORDING] = [8, 4];

/** The start stands for the file and the name, and the end for the line's words. Where the line stands does not count. */
const idOf = ({ file, ref, text }: Finding) =>
  FINDING_PREFIX + shortHash(`${file}\n${ref}`, SUBJECT) + shortHash(text, WORDING);

const subjectOf = (id: string) => id.slice(0, -WORDING);

/** Gives each finding its id. One that a generated file only copies is listed at its source. */
export function listed(findings: readonly Finding[], { generated }: Pick<Playbooks, "generated">): ListedFinding[] {
  const isCopy = ({ file, ref }: Finding) => {
    const { source } = generated.get(file) ?? {};
    if (source === undefined) return false;
    // Ruler and rulesync join several sources into one file.
    const isSource = (path: string) => path === source || (isGeneratorSource(source) && isGeneratorSource(path));
    return findings.some((other) => other.ref === ref && other.file !== file && isSource(other.file));
  };
  return findings.filter((each) => !isCopy(each)).map((each) => ({ id: idOf(each), ...each }));
}

/** Tells the findings that `ids` stand for. An id whose line was reworded since stands for that name in that file. */
export function among(ids: readonly string[], findings: readonly ListedFinding[]): (finding: ListedFinding) => boolean {
  const [known, current] = [new Set(ids), new Set(findings.map(({ id }) => id))];
  const reworded = new Set(ids.filter((id) => !current.has(id)).map(subjectOf));
  return ({ id }) => known.has(id) || reworded.has(subjectOf(id));
}
