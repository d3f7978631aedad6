import { describe, expect, it } from "vitest";
import { retro } from "../../src/index.js";
import { appliesTo } from "../../src/playbooks/audience.js";
import { scopeOf } from "../../src/playbooks/scope.js";
import { jsonl } from "../support/builders.js";
import { LOG_FILE } from "../support/lint-log.js";
import { createRepo } from "../support/repo.js";

const CURSOR = ".cursor/rules/a.mdc";
const COPILOT = ".github/instructions/a.instructions.md";
const CLAUDE = ".claude/rules/a.md";
const WINDSURF = ".windsurf/rules/a.md";

it.each([
  [CURSOR, "description: x\nglobs: *.py, src/**/*.{ts,tsx}\nalwaysApply: false", ["3 *.py", "3 src/**/*.{ts,tsx}"]],
  [CURSOR, "globs: [\"*.[ch]\", 'lib/**'] # native\r", ["2 *.[ch]", "2 lib/**"]],
  [CURSOR, "globs: *.[ch]", ["2 *.[ch]"]],
  [CURSOR, 'globs: [\n  "a/**",\n  "b/**"\n]', ["3 a/**", "4 b/**"]],
  [CURSOR, "globs:\nalwaysApply: false", []],
  [COPILOT, 'applyTo: "**/*.ts,**/*.tsx"', ["2 **/*.ts", "2 **/*.tsx"]],
  [CLAUDE, 'paths:\n  - "api/**"\n  # - old/**\n  - web/**\ntags:\n  - x', ["3 api/**", "5 web/**"]],
  [".clinerules/a.md", "paths:\n- docs/**", ["3 docs/**"]],
])("reads the globs of %s from %j, each with its line", (path, front, globs) => {
  const scope = scopeOf(path, `---\n${front}\n---\npaths: not/this\n`);
  expect(scope?.globs.map(({ line, glob }) => `${line} ${glob}`)).toEqual(globs);
});

it.each([
  [true, {}, []],
  [true, { globs: ["api/**"] }, ["api/a.py", "api/"]],
  [false, { globs: ["api/**"] }, ["web/a.py", "web/"]],
  [false, { globs: ["api/**", "!api/old/**"] }, ["api/old/a.py"]],
  [false, { folder: "api/" }, ["web/a.py"]],
  [undefined, { globs: ["api/**"] }, ["api/a.py", "web/a.py"]],
  [undefined, { globs: ["api/**"] }, []],
  [undefined, { globs: ["**/*.py"] }, ["api/"]],
  [undefined, { globs: [] }, ["api/a.py"]],
])("says %s of whether %j applies to %j", (answer, audience, paths) => {
  expect(appliesTo(audience, paths)).toBe(answer);
});

describe("a scoped rule file", () => {
  const PLACED = "Regenerate api/tides.py after every harbour import.";
  const UNPLACED = "Regenerate the tide tables after every harbour import.";

  it.each([
    ["duplicate", CURSOR, "globs: *.py", PLACED],
    ["proposed", CURSOR, "globs: *.ts", PLACED],
    ["similar", CURSOR, "globs: *.py", UNPLACED],
    ["duplicate", CURSOR, "globs: *.ts\nalwaysApply: true", UNPLACED],
    ["similar", CURSOR, "description: Tides", PLACED],
    ["duplicate", COPILOT, 'applyTo: "**"', UNPLACED],
    ["proposed", COPILOT, 'applyTo: "web/**"', PLACED],
    ["duplicate", CLAUDE, "paths:\n  - api/**", PLACED],
    ["duplicate", CLAUDE, "title: Tides", UNPLACED],
    ["proposed", WINDSURF, "trigger: glob\nglobs: *.go", PLACED],
    ["similar", WINDSURF, "trigger: manual", PLACED],
  ])("leaves a lesson %s: %s with %j", async (outcome, path, front, rule) => {
    const { dir } = createRepo({
      [LOG_FILE]: jsonl(Array(5).fill(["dev", { lessonLearned: rule }])),
      "api/tides.py": "",
      [path]: `---\n${front}\n---\n- ${rule}\n`,
    });
    const { proposed, skipped } = await retro({ dir, dryRun: true });
    expect([...proposed.map(() => "proposed"), ...skipped.map(({ reason }) => reason)]).toEqual([outcome]);
  });
});
