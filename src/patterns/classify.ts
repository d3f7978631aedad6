import { byFrequency, groupBy, maxBy, round } from "../domain/collections.js";
import type { Evidence, Pattern, PatternType } from "../domain/pattern.js";
import type { StatementKind } from "../domain/reflection.js";
import { episodeCount } from "../evidence/episodes.js";
import { evidenceOf, type Passage } from "../evidence/passages.js";
import { wordRule } from "../rules/wording.js";
import { shortHash } from "../text/hash.js";
import type { Group } from "./engine.js";
import { shiftConfidence, type Turn } from "./shifts.js";
import { isSystemic } from "./systemic.js";

const has = (passage: Passage, kind: StatementKind) => passage.statements.some((statement) => statement.kind === kind);

/** Gives a group its one type, or undefined if it is no pattern. */
export function patternOf({ passages, tightness }: Group, turn: Turn | undefined): Pattern | undefined {
  const inOrder = passages.toSorted((a, b) => a.reflection.order - b.reflection.order);
  const episodesIn = (some: readonly Passage[]) => episodeCount(some.map(({ reflection }) => reflection));
  const count = (kind: StatementKind) => episodesIn(passages.filter((passage) => has(passage, kind)));
  const evidence = [...groupBy(inOrder, ({ reflection }) => reflection.episode).values()].flatMap(clearestOf);
  const roles = byFrequency(evidence.map(({ role }) => role));
  const frequency = episodesIn(passages);
  const onlySuccesses = count("improve") + count("lesson") === 0;

  const rows: [PatternType, boolean][] = [
    ["cross_role", roles.length >= 3],
    ["outcome_shift", turn !== undefined && frequency >= 2],
    ["repeated_mistake", count("improve") >= 3],
    ["consistent_success", count("worked") >= 5],
    ["recurring_lesson", frequency >= 3 && !onlySuccesses],
  ];
  const type = rows.find(([, fits]) => fits)?.[0];
  if (!type) return undefined;
  const byCount = Math.min(1, frequency / (type === "consistent_success" || onlySuccesses ? 7 : 5)) * tightness;
  const { rule, source } = wordRule(passages);
  return {
    id: `pat-${shortHash(evidence[0]?.passageId ?? "", 8)}`,
    type,
    text: source,
    frequency,
    roles,
    cycles: evidence.map(({ cycle }) => cycle),
    // Rounded down, so that it never passes its bound.
    confidence:
      Math.floor(
        round(type === "outcome_shift" && turn ? Math.max(byCount, shiftConfidence(turn)) : byCount, 6) * 100 + 1e-6,
      ) / 100,
    proposedAmendment: rule,
    evidence,
    flags: [],
    ...(isSystemic(passages) && { systemic: true }),
  };
}

/** An episode counts once, by the statement that says most plainly what to do. */
function clearestOf(own: Passage[]): Evidence[] {
  const statements = own.flatMap((passage) => passage.statements.map((statement) => ({ passage, statement })));
  const best = maxBy(statements, ({ statement }) => (statement.advice ? 2 : statement.kind === "worked" ? 0 : 1));
  return best ? [evidenceOf(best.passage, best.statement)] : [];
}
