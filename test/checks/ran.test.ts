import fc from "fast-check";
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
  ["cargo clippy -- -D warnings", "cargo clippy", false],
  ["cargo clippy -- -D warnings", "cargo +nightly clippy --all-targets -- -D warnings", true],
  ["npm test -- -u", "npm test", false],
  ["npm test -- -u", "npm test -- cart -u", true],
  ["eslint --fix .", "eslint --version", false],
  ["eslint .", "npx eslint --version", false],
  ["eslint --fix .", "npx --yes eslint@9 src/a.ts --fix", true],
  ["eslint --fix .", "./node_modules/.bin/eslint --fix .", true],
  ["eslint --fix .", "pnpm --filter web exec eslint --fix .", true],
  ["eslint --fix .", "git diff --name-only | xargs -n 9 yarn eslint --fix", true],
  ["eslint .", "npm install eslint; which eslint; command -v eslint", false],
  ["eslint --max-warnings=0 src/", "eslint --max-warnings 0 ./src", true],
  ["pytest -x", "uv run --with pytest-cov python3 -m pytest -xq", true],
  ["pytest", "python -m pip install pytest", false],
  ["uv run ruff format", ".venv/bin/ruff format a.py", true],
  ["npx --yes prettier --write .", "npx --yes prettier --check .", false],
  ["npx --yes prettier --write .", "prettier --write .", true],
  ["node --check a.js", "node a.js", false],
  ["node --test test", "time node --test test/", true],
  ["tools/lint.sh", "bash tools/lint.sh -c strict", true],
  ["CI=1 make", "CI=1 bash -o pipefail -c 'make | tail'", true],
  ["bundle exec rubocop -a", "docker compose exec -T web bundle exec rubocop -a", true],
  ["yarn test", "test -f a", false],
  ["./gradlew check", ".\\gradlew.bat check", true],
  ["UPDATE=1 go test ./...", "go test ./...", false],
  ["UPDATE=1 go test ./...", "export UPDATE=1; go test ./...", true],
  ["sh -c 'make lint'", "make lint", true],
  ["cd web && make lint && make test", "make lint; make test", true],
  ["make lint && make test", "make lint", false],
])("%s is run by %s: %s", (asked, command, expected) => {
  expect(runs(command, asked)).toBe(expected);
});

it.each([
  "echo remember to npm run format",
  "time echo npm run format",
  "ls # then; npm run format",
  "grep -c 'npm run format' README.md",
  "echo 'a\nnpm run format'",
  'echo "a \\" ; npm run format"',
  "echo a \\; npm run format",
  "cat > NOTES.md <<EOF\nnpm run format\nEOF",
  "cat <<-'A' <<\"B\" | wc\n\tA\nnpm run format\nB",
  `git commit -m "$(cat <<'EOF'\nIt's "done" :)\nnpm run format\nEOF\n)"`,
  "echo bash -c 'npm run format'",
])("takes for mere text: %j", (command) => expect(runs(command, "npm run format")).toBe(false));

it.each([
  "(cd app && CI=1 NAME='a b' npm run format) 2>&1 | tail -5",
  "env -u CI A=1 time -p timeout -k 5 60 npm run format -- src",
  "if ! npm run format; then echo no; fi",
  "for d in a b; do npm --prefix $d run format; done",
  "# it's time\nnpm run \\\n  format",
  "echo a#b $# && npm run format",
  "cat > a <<EOF\nit's\nEOF\nnpm run format",
  "cat <<< a\r\nnpm run format\r\n",
  'out="$(npm run format)"',
  '/bin/zsh -lc "cd \\"a b\\" && npm run format"',
  'pwsh -NoProfile -Command "npm.cmd run format"',
])("takes for a run: %j", (command) => expect(runs(command, "npm run format")).toBe(true));

it("ends on any text", () => {
  const unit = fc.constantFrom(..."\"'\\$()<>&|;#`- \n\r\u2028a", "sh -c ", "<<");
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 40 }), (text) => !runs(text, "make")),
    { numRuns: 3000 },
  );
});
