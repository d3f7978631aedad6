import { sum } from "../domain/collections.js";
import type { Verdict } from "../domain/effect.js";
import type { Evidence } from "../domain/pattern.js";
import { plural } from "../text/format.js";
import { paragraphs, textTable } from "./tables.js";

export interface ReplayedRule {
  rule: string;
  file: string;
  /** When it would have been proposed. The date and commit are missing for uncommitted entries. */
  cycle: number;
  date?: string;
  commit?: string;
  seenBefore: number;
  learnedAgain: number;
  recurrences: Evidence[];
  /** What the rule would be called had it been merged then. No agent saw it, so this is a placebo. */
  placeboVerdict: Verdict;
}

export interface ReplayResult {
  engine: string;
  reflections: number;
  retros: number;
  rules: ReplayedRule[];
  warnings: string[];
}

export function replayText({ engine, reflections, retros, rules }: ReplayResult): string {
  const rows = rules.map(({ cycle, date, seenBefore, learnedAgain, rule }) => [
    cycle,
    date?.slice(0, 10) ?? "",
    seenBefore,
    learnedAgain,
    rule,
  ]);
  const again = plural(sum(rules.map(({ learnedAgain }) => learnedAgain)), "time");
  return paragraphs(
    `Replayed ${plural(retros, "retro")} over ${plural(reflections, "reflection")} (engine: ${engine}).`,
    rows.length > 0 && textTable(["CYCLE", "DATE", "SEEN", "AGAIN", "WOULD HAVE PROPOSED"], rows),
    rows.length
      ? `Those lessons were learned again ${again} afterwards. This counts repeats; it does not show that a rule would have prevented them.`
      : "No lesson recurred often enough to be proposed.",
  );
}
