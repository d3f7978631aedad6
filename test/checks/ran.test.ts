import { expect, it } from "vitest";
import { runs } from "../../src/checks/ran.js";

it.each([
  ["npm run format", "npm run -s format>/dev/null 2>&1", true],
  ["npm run format", "bash -lc 'cd app && npm run format'", true],
  ["npm run format", "npm run format:css", false],
  ["npm run format", "git commit -m 'Forgot npm run format again'", false],
  ["npm run format", "npm run lint && echo format", false],
  ["python -m pytest", "uv run python -m pytest -q tests/a.py", true],
  ["python -m pytest", "python setup.py", false],
  ["pnpm -r test", "pnpm install", false],
  ["bash ./tools/lint.sh", "bash other.sh", false],
  ["script/lint", "./script/lint | tail", true],
  ["npx prettier --write .", "prettier --write a.ts", true],
  ["go test ./...", "go test ./pkg", true],
  ["cargo clippy -- -D warnings", "cargo clippy", true],
  ["cd web && make lint && make test", "make lint; make test", true],
  ["make lint && make test", "make lint", false],
])("%s is run by %s: %s", (asked, command, expected) => {
  expect(runs(command, asked)).toBe(expected);
});
