import { unique } from "../../domain/collections.js";
import type { LogDelta } from "../../evidence/changes.js";
import type { LogHistory } from "./history.js";

const MOST_NAMED = 3;

const fileOf = ({ appeared, vanished }: LogDelta) => (appeared[0] ?? vanished[0])?.revision.file;

/** Every log that ever had an entry. */
export const logsIn = ({ steps }: LogHistory): string[] =>
  unique(steps.flatMap(({ deltas }) => deltas.flatMap((delta) => fileOf(delta) ?? [])));

/** History as if those logs had never been committed. */
export const historyWithout = (paths: ReadonlySet<string>, { steps, versions }: LogHistory): LogHistory => ({
  steps: steps.map((step) => ({ ...step, deltas: step.deltas.filter((delta) => !paths.has(fileOf(delta) ?? "")) })),
  versions: new Map([...versions].filter(([path]) => !paths.has(path))),
});

export function ignoredWarning(paths: readonly string[]): string {
  const more = paths.length > MOST_NAMED ? ` and ${paths.length - MOST_NAMED} more` : "";
  const example = `sources: [{ path: ${JSON.stringify(paths[0])} }]`;
  return `Not read, because git ignores ${paths.length > 1 ? "them" : "it"}: ${paths.slice(0, MOST_NAMED).join(", ")}${more}. To let proposals quote such a log, name it in .github/playbook-refine.yml: ${example}`;
}
