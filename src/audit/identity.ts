import { FINDING_PREFIX, type Finding, type ListedFinding } from "../domain/finding.js";
import { isGeneratorSource } from "../playbooks/generated.js";
import type { Playbooks } from "../playbooks/library.js";
import { shortHash } from "../text/hash.js";

const PART = 4;

/** Its parts stand for the name, the file and the line's words. Where the line stands does not count. */
const idOf = ({ file, ref, text }: Finding) =>
  FINDING_PREFIX + [ref, file, text].map((part) => shortHash(part, PART)).join("");

/** What is left of an id when its line is reworded, and when it moves to another file. */
const remnantsOf = (id: string) => [id.slice(0, -PART), `${id.slice(0, -2 * PART)} ${id.slice(-PART)}`];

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

/** Tells the findings that `ids` stand for. An id follows its name when the line is reworded or its file renamed. */
export function among(ids: readonly string[], findings: readonly ListedFinding[]): (finding: ListedFinding) => boolean {
  const [known, current] = [new Set(ids), new Set(findings.map(({ id }) => id))];
  const changed = new Set(ids.filter((id) => !current.has(id)).flatMap(remnantsOf));
  return ({ id }) => known.has(id) || remnantsOf(id).some((remnant) => changed.has(remnant));
}
