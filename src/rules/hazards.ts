import { hazardOfActs } from "./hazards/acts.js";
import { withRoles } from "./hazards/clauses.js";
import { hazardOfCommands } from "./hazards/commands.js";
import { wordsOf } from "./hazards/words.js";

/** How a rule would weaken a safeguard, if it would. A rule that forbids the hazard, or only mentions it, passes. */
export function hazardIn(rule: string): string | undefined {
  const words = withRoles(wordsOf(rule));
  return hazardOfActs(words) ?? hazardOfCommands(words);
}
