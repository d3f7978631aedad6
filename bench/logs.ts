// Synthetic repositories. The same size always gives the same log.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const root = mkdtempSync(join(tmpdir(), "playbook-refine-bench-"));
process.on("exit", () => rmSync(root, { recursive: true, force: true }));
export const scratch = () => mkdtempSync(join(root, "dir-"));

const VERBS = ["Validate", "Cache", "Rebuild", "Document", "Measure", "Retry", "Close", "Pin", "Escape", "Index"];
const SYLLABLES = [
  "ka",
  "lo",
  "mi",
  "nu",
  "pe",
  "ra",
  "si",
  "to",
  "vu",
  "ze",
  "bar",
  "den",
  "fil",
  "gor",
  "hun",
  "jet",
];

/** One lesson in ten is one of a set that recurs. */
export function entries(count: number) {
  let seed = 1;
  const random = (below: number) => (seed = (seed * 48271) % 2147483647) % below;
  const word = () => Array.from({ length: 3 }, () => SYLLABLES[random(SYLLABLES.length)]).join("");
  const sentence = () =>
    `${VERBS[random(VERBS.length)]} the ${word()} ${word()} before the ${word()} reaches ${word()} ${word()}.`;
  const recurring = Array.from({ length: 10 + count / 100 }, sentence);
  return Array.from({ length: count }, (_, at) => ({
    role: `role${at % 5}`,
    cycle: at + 1,
    reflection: { outcome: "success", lessonLearned: random(10) ? sentence() : recurring[random(recurring.length)] },
  }));
}

export function folderWith(files: Record<string, string>): string {
  const dir = scratch();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
  return dir;
}

export const LOG = ".playbook-refine/reflections.jsonl";
export const logOf = (count: number) =>
  folderWith({
    [LOG]: entries(count)
      .map((entry) => `${JSON.stringify(entry)}\n`)
      .join(""),
  });

export const ROTATION = "agents/state/rotation.json";

/** A log that keeps its last ten entries, with a commit for each cycle. */
export function rotatingLog(commits: number): string {
  const dir = scratch();
  const all = entries(commits);
  const stream = all.map((_, at) => {
    const text = JSON.stringify({ history: all.slice(Math.max(0, at - 9), at + 1) }, null, 2);
    return `commit refs/heads/main\ncommitter Bench <bench@example.com> ${1.9e9 + at} +0000\ndata 0\nM 644 inline ${ROTATION}\ndata ${text.length}\n${text}\n`;
  });
  execFileSync("git", ["init", "-q", "-b", "main"], { cwd: dir });
  execFileSync("git", ["fast-import", "--quiet"], { cwd: dir, input: stream.join("") });
  execFileSync("git", ["reset", "-q", "--hard"], { cwd: dir });
  return dir;
}
