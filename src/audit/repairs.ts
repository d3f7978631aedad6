import { unique, uniqueBy } from "../domain/collections.js";
import type { ListedFinding } from "../domain/finding.js";
import type { Citation, LineChange, Proposal } from "../domain/proposal.js";
import { cleanText } from "../text/clean.js";
import { inlineCode } from "../text/escape.js";
import { plural, truncate } from "../text/format.js";
import { shortHash } from "../text/hash.js";

/** The role of all repairs, under which the caps count them. */
export const AUDITOR = "audit";

/** The engine of a repair that only puts in the names that git shows. */
export const PROVED_BY = "git history";

/** Of one file. */
export type SomeFindings = readonly [ListedFinding, ...ListedFinding[]];

export const nameOf = (name: string): string => inlineCode(truncate(cleanText(name), 80));

function citationOf({ line, ref, now, gone, goneAt, goneSubject }: ListedFinding): Citation {
  const fate = now === undefined ? "was removed" : `became ${nameOf(now)}`;
  return { text: `Line ${line}: ${nameOf(ref)} ${fate} on ${goneAt.slice(0, 10)}, in “${goneSubject}”`, commit: gone };
}

/** A proposal to change the lines on which the findings stand. */
export function repairOf(
  findings: SomeFindings,
  lines: LineChange,
  words: Pick<Proposal, "proposedText" | "rationale" | "engine">,
): Proposal {
  const evidenceIds = unique(findings.map(({ id }) => id));
  return {
    ...{ proposedBy: AUDITOR, targetFile: findings[0].file, section: "" },
    amendmentType: "modify_existing",
    lines,
    ...words,
    key: `repair-${shortHash(evidenceIds.toSorted().join(), 8)}`,
    evidenceIds,
    supportingEvidence: { citations: uniqueBy(findings.map(citationOf), ({ text }) => text) },
  };
}

/** `lines` put the names that git shows in the place of the old ones. */
export function renaming(findings: SomeFindings, lines: LineChange): Proposal {
  const [{ ref, now = "", file }] = findings;
  const isOneName = findings.every((each) => each.ref === ref);
  return repairOf(findings, lines, {
    proposedText: isOneName
      ? `Replace ${nameOf(ref)} with ${nameOf(now)}.`
      : `Update ${plural(findings.length, "stale reference")} in ${nameOf(file)}.`,
    rationale: "Git history shows that each of these was renamed or moved. Only the names change.",
    engine: PROVED_BY,
  });
}

/** `lines` reword or remove the line of the findings, as a person or a model wants it. */
export function rewording(findings: SomeFindings, lines: LineChange, rationale: string, engine?: string): Proposal {
  return repairOf(findings, lines, {
    proposedText: `${"remove" in lines ? "Remove" : "Reword"} the line that names ${nameOf(findings[0].ref)}.`,
    rationale: `Git history shows that what the line names is gone. ${rationale}`,
    engine,
  });
}
