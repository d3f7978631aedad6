import type { Pattern } from "../domain/pattern.js";
import { commandsOf, namesCommand } from "../domain/remedy.js";

function teachesCommandOf(chore: Pattern, { remedy }: Pattern): boolean {
  const { run, folder, chores } = remedy ?? {};
  if (!chore.remedy?.chores || chore.flags.length || chores || run === undefined || folder !== undefined) return false;
  return commandsOf(chore.remedy).some((command) => namesCommand(run, command));
}

/** One lesson gets one proposal: what another source teaches of a chore's command becomes more evidence for the chore. */
export function joinedByCommand(patterns: readonly Pattern[]): Pattern[] {
  const withRemedy = patterns.filter(({ remedy }) => remedy);
  const hosts = new Map(withRemedy.map((each) => [each, withRemedy.find((chore) => teachesCommandOf(chore, each))]));
  return patterns
    .filter((each) => !hosts.get(each))
    .map((pattern) =>
      withRemedy
        .filter((each) => hosts.get(each) === pattern)
        .reduce(
          (whole, guest) => ({
            ...whole,
            frequency: whole.frequency + guest.frequency,
            confidence: Math.max(whole.confidence, guest.confidence),
            cycles: [...whole.cycles, ...guest.cycles],
            evidence: [...whole.evidence, ...guest.evidence],
          }),
          pattern,
        ),
    );
}
