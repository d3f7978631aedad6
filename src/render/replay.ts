import { sum } from "../domain/collections.js";
import type { ReplayResult } from "../domain/results.js";
import { plural } from "../text/format.js";
import { paragraphs, textTable } from "./tables.js";

export function replayText({ engine, reflections, retros, rules, coverage = [] }: ReplayResult): string {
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
    coverage.join("\n"),
    rows.length > 0 && textTable(["CYCLE", "DATE", "SEEN", "AGAIN", "WOULD HAVE PROPOSED"], rows),
    rows.length
      ? `Those lessons were learned again ${again} afterwards. This counts repeats; it does not show that a rule would have prevented them.`
      : "No lesson recurred often enough to be proposed.",
  );
}
