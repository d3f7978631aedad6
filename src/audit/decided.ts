// A decision is about one line, and follows it when the line is reworded or its playbook renamed.
import type { Amendment } from "../domain/amendment.js";
import { groupBy, once, uniqueBy } from "../domain/collections.js";
import { isFindingId, type ListedFinding } from "../domain/finding.js";
import { overlap } from "../text/tokens.js";
import { partsOf } from "./identity.js";

type Line = Pick<ListedFinding, "id" | "text">;
type Decision = Pick<Amendment, "dismissed" | "evidenceIds" | "lines" | "otherLines">;

/** The share of its words that a line keeps when it is reworded. With fewer, it may as well be a new one. */
const LEAST_LIKENESS = 0.4;
const MOST_OTHERS = 20;

const segmenter = once(() => new Intl.Segmenter("en", { granularity: "word" }));

/** The name counts as one word, however long it is. */
function wordsOf(text: string, ref: string): Set<string> {
  const segments = [...segmenter().segment(text.replaceAll(ref, " ").toLowerCase())];
  return new Set([ref, ...segments.flatMap(({ segment, isWordLike }) => (isWordLike ? segment : []))]);
}

/** The same characters, and then the same file, decide between lines that have the same words. */
function likeness(line: Line, { id, text, ref }: ListedFinding): number {
  const [old, now] = [partsOf(line.id), partsOf(id)];
  const edge = 2 * Number(old.words === now.words) + Number(old.file === now.file);
  return overlap(wordsOf(line.text, ref), wordsOf(text, ref)) + edge / 10_000;
}

/** The lines that could later be taken for the finding's own, which a decision on it keeps. */
export function otherLinesOf(finding: ListedFinding, findings: readonly ListedFinding[]): Line[] {
  const others = findings.filter(({ id, ref }) => ref === finding.ref && id !== finding.id);
  return uniqueBy(others, ({ id }) => id)
    .sort((a, b) => likeness(b, finding) - likeness(a, finding))
    .slice(0, MOST_OTHERS)
    .map(({ id, text }) => ({ id, text }));
}

/** The findings that none of the decisions is about. Where it cannot be told which line one meant, it covers none. */
export function undecided(findings: readonly ListedFinding[], decisions: readonly Decision[]): ListedFinding[] {
  const decided = new Set(decisions.flatMap(({ evidenceIds = [] }) => evidenceIds));
  const current = new Set(findings.map(({ id }) => id));
  const open = findings.filter(({ id }) => !decided.has(id));
  const byName = groupBy(
    uniqueBy(open, ({ id }) => id),
    ({ id }) => partsOf(id).name,
  );

  const heirs = decisions.flatMap(({ evidenceIds = [], lines, otherLines = [], dismissed }) => {
    const texts = lines && "replace" in lines ? lines.replace.map(({ from }) => from) : [];
    if (lines && "remove" in lines) texts.push(lines.remove);
    const changed = evidenceIds.filter((id) => isFindingId(id) && !current.has(id));
    const rivals = otherLines.filter(({ id }) => !current.has(id));
    return [...groupBy(changed, (id) => partsOf(id).name)].flatMap(([name, ids]) => {
      const isHeir = (finding: ListedFinding) => {
        // A refused repair hides no finding, and to propose it again costs more than to hold one back.
        if (!dismissed && ids.some((id) => partsOf(id).file === partsOf(finding.id).file)) return true;
        if (otherLines.some(({ id }) => id === finding.id)) return false;
        const own = Math.max(...ids.flatMap((id) => texts.map((text) => likeness({ id, text }, finding))));
        const beats = (rival: Line) =>
          decided.has(rival.id) ? own >= likeness(rival, finding) : own > likeness(rival, finding);
        return own >= LEAST_LIKENESS && rivals.every(beats);
      };
      const alike = byName.get(name)?.filter(isHeir) ?? [];
      const same = alike.filter((each) => ids.some((id) => partsOf(id).words === partsOf(each.id).words));
      return [alike, same].find(({ length }) => length <= ids.length) ?? [];
    });
  });
  const followed = new Set(heirs.map(({ id }) => id));
  return open.filter(({ id }) => !followed.has(id));
}
