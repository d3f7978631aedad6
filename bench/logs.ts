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

const START = Date.parse("2024-01-01T00:00:00Z");
const timeOf = (entry: number) => new Date(START + entry * 6 * 3_600_000);

/** A repository with a commit for each version of one file. */
export function repositoryWith(path: string, versions: readonly Buffer[]): string {
  const dir = scratch();
  const stream = versions.flatMap((content, at) => [
    Buffer.from(`commit refs/heads/main\ncommitter Bench <bench@example.com> ${timeOf(at).getTime() / 1000} +0000\n`),
    Buffer.from(`data 0\nM 644 inline ${path}\ndata ${content.length}\n`),
    content,
  ]);
  execFileSync("git", ["init", "-q", "-b", "main"], { cwd: dir });
  execFileSync("git", ["fast-import", "--quiet"], { cwd: dir, input: Buffer.concat(stream) });
  execFileSync("git", ["reset", "-q", "--hard"], { cwd: dir });
  return dir;
}

export const ROTATION = "agents/state/rotation.json";

/** A log that keeps its last ten entries, with a commit for each cycle. */
export function rotatingLog(commits: number): string {
  const all = entries(commits);
  const versionAt = (at: number) => JSON.stringify({ history: all.slice(Math.max(0, at - 9), at + 1) }, null, 2);
  return repositoryWith(
    ROTATION,
    all.map((_, at) => Buffer.from(versionAt(at))),
  );
}

/** Lines as `reflect` writes them. */
export const stampedLines = (count: number) =>
  entries(count).map(({ role, reflection }, at) => `${JSON.stringify({ role, timestamp: timeOf(at), reflection })}\n`);

export const JOURNAL = ".jules/bolt.md";

export const journalSections = (count: number) =>
  entries(count).map(({ reflection: { lessonLearned } }, at) => {
    const title = lessonLearned.split(" ", 4).join(" ");
    const heading = `## ${timeOf(at).toISOString().slice(0, 10)} - ${title}`;
    return `${heading}\n**Learning:** Build ${at} was slow.\n**Action:** ${lessonLearned}\n\n`;
  });

/** A journal to which each commit adds its share of the entries, at the end or on top. */
export function growingJournal(count: number, commits: number, onTop = false): Buffer[] {
  const sections = journalSections(count);
  const whole = Buffer.from((onTop ? sections.toReversed() : sections).join(""));
  const sizes = versionsOf(sections).map(({ length }) => length);
  return Array.from({ length: commits }, (_, at) => {
    const size = sizes[Math.ceil(((at + 1) * count) / commits) - 1];
    return onTop ? whole.subarray(-size) : whole.subarray(0, size);
  });
}

/** The log as it stood after each of its entries was appended. */
export function versionsOf(appended: readonly string[]): Buffer[] {
  const whole = Buffer.from(appended.join(""));
  let end = 0;
  return appended.map((entry) => whole.subarray(0, (end += Buffer.byteLength(entry))));
}
