export const LOG_FILE = ".playbook-refine/reflections.jsonl";
export const STATE_FILE = ".playbook-refine/amendments.json";

const WORDINGS = [
  "Run the linter before pushing a branch.",
  "Run the linter before pushing any branch.",
  "Always run the linter before pushing a branch.",
  "Run the linter locally before pushing a branch.",
  "Run the linter before pushing the branch.",
];

/** A log in which one role repeats one mistake in every cycle. Five cycles yield one proposal, about the linter. */
export function lintLog(cycles = 5): string {
  const entries = Array.from({ length: cycles }, (_, index) => ({
    role: "engineering",
    cycle: index + 1,
    reflection: { outcome: "success", whatToImprove: WORDINGS[index % WORDINGS.length] },
  }));
  return entries.map((entry) => `${JSON.stringify(entry)}\n`).join("");
}
