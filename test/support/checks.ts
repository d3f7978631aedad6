import { CHECKS_FILE } from "../../src/domain/check.js";
import { createRepo, type Files, type Repo } from "./repo.js";

export const NO_SLEEP = "Wait for a condition in tests.";
export const CHECKS: Files = {
  [CHECKS_FILE]: `checks:
  - id: no-sleep
    rule: ${NO_SLEEP}
    in: test
    forbid: '^\\s*sleep\\(\\d+\\)$'
  - id: translations
    rule: Translate each new string.
    in: [locales/en*]
    also: [locales/es.json]
`,
};
export const CHECKED: Files = {
  ...CHECKS,
  "test/old.ts": "one()\nsleep(1)\ntwo()\nthree()\n",
  "locales/en.json": '{"a": "Yes"}\n',
  "locales/es.json": '{"a": "Sí"}\n',
};

export const placesOf = ({ violations }: { violations: { check: string; file: string; line: number }[] }) =>
  violations.map(({ check, file, line }) => `${file}:${line} ${check}`);

/** What actions/checkout gives a pull request: the merge of its branch into a base that has moved on. */
export function pullCheckout(base: Files, change: Files, depth = 2): { workspace: Repo; origin: Repo; event: any } {
  const origin = createRepo(base);
  origin.git("switch", "--quiet", "--create", "topic");
  origin.commit(change);
  const sha = origin.commit({ "later.txt": "A second commit.\n" });
  origin.git("switch", "--quiet", "main");
  origin.commit({ "test/others.ts": "sleep(99)\n" });
  origin.git("merge", "--quiet", "--no-ff", "--message", "Merge", "topic");
  const head = { ref: "topic", sha, repo: { full_name: "stranger/fork" } };
  const payload = { action: "opened", number: 1, pull_request: { number: 1, head, base: { ref: "main" } } };
  return { workspace: origin.clone({ depth }), origin, event: { name: "pull_request", payload } };
}
