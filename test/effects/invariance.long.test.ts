import fc from "fast-check";
import { expect, it } from "vitest";
import { daysLater } from "../support/builders.js";
import { type Format, type FormatName, FORMATS, type Note, Project } from "./project.js";

const RUNS = { seed: 197, numRuns: 2, unbiased: true, endOnFailure: true };
const LINT = "Run the linter before pushing a branch.";

/** What a team writes: one entry in `lintEvery` is the lesson, and one in `blockedEvery` a setback. */
interface Course {
  count: number;
  lintEvery?: number;
  blockedEvery?: number;
}

interface OlderLog {
  format: FormatName;
  role: string;
  count: number;
}

interface Story {
  format: FormatName;
  before: Course;
  after: Course;
  /** Whether the rule's commit also holds the entries just before it, and those just after. */
  withEarlier: boolean;
  withLater: boolean;
  /** Older logs: one that is read from the start, one that lies unread until it is named, one that comes later. */
  read: OlderLog;
  unread: OlderLog;
  imported: OlderLog;
  onBranch: number;
  /** The cycle that is mistyped, where entries have one. */
  typo: number;
  archived: number;
  changes: string[];
}

const notesOf = (tag: string, { count, lintEvery = NaN, blockedEvery = NaN }: Course): Note[] =>
  Array.from({ length: count }, (_, at) => ({
    text: at % lintEvery === 0 ? LINT : `Note ${tag}${at}x ${tag}${at}y ${tag}${at}z.`,
    outcome: at % blockedEvery === 0 ? "blocked" : "success",
  }));

/** Writes a log of a year ago that is full of setbacks, so that it would sway any verdict that counted it. */
function writeOlder({ repo }: Project, path: string, tag: string, { format, role, count }: OlderLog): void {
  const notes = notesOf(tag, { count, blockedEvery: 1 });
  const entries = notes.map((note, at) => ({ ...note, role, cycle: 500 + at, at: daysLater(at - 365) }));
  repo.write({ [path]: entries.map(FORMATS[format].write).join("") });
}

/** Gives a place in `folder` at which a log is read. */
function placeIn(project: Project, folder: string, format: Format, role: string): string {
  const path = format.elsewhere(folder, role);
  if (format.needsNaming) project.sources.push({ path });
  return path;
}

const unreadPath = ({ unread }: Story) => (unread.format === "jules" ? "notes/diary.md" : "notes/diary.jsonl");

const mistyped = (cycle: number) => cycle + 9000;

function renumber({ repo }: Project, path: string, from: number, to: number): void {
  repo.write({ [path]: repo.read(path).replace(`"cycle":${from},`, `"cycle":${to},`) });
}

function archive(project: Project, count: number): void {
  const entries = project.repo.read(project.log).split(/^(?=\{|## )/m);
  const path = placeIn(project, "archive", project.format, "dev");
  project.repo.write({ [path]: entries.slice(0, count).join(""), [project.log]: entries.slice(count).join("") });
  project.commit();
}

const CHANGES: Record<string, (project: Project, story: Story) => void> = {
  "name an older log"(project, story) {
    project.sources.push({ path: unreadPath(story), role: story.unread.role });
  },
  "commit an older log"(project, { imported }) {
    writeOlder(project, placeIn(project, "imported", FORMATS[imported.format], imported.role), "i", imported);
    project.commit();
  },
  "exclude the older logs"(project) {
    project.exclude.push("read/**", "notes/**", "imported/**");
  },
  "move the log"(project) {
    const path = placeIn(project, "moved", project.format, "dev");
    project.repo.write({ [path]: project.repo.read(project.log), [project.log]: null });
    project.log = path;
    project.commit();
  },
  "archive its first entries": (project, { archived }) => archive(project, archived),
  "correct the typo"(project, { typo }) {
    for (const path of project.git("ls-files", "*.jsonl").split("\n").filter(Boolean))
      renumber(project, path, mistyped(typo), typo);
    project.commit();
  },
  "merge the branch"(project) {
    // A moved log may have grown too much for git to follow it by default.
    project.git("merge", "--quiet", "--no-edit", "-Xfind-renames=1%", "side");
  },
  "squash history"(project) {
    project.git("reset", "--soft", project.git("commit-tree", "-m", "Squash", "HEAD^{tree}").trim());
  },
};

/**
 * Leaves out what nobody could get right. Only history shows that an entry with no date is old, that it came from a
 * branch, or that a renumbered one is the same, so a story that squashes history does without those.
 */
function decidable(story: Story): Story {
  const { changes, format, unread, typo, before } = story;
  const squash = changes.indexOf("squash history");
  if (squash < 0) return story;
  const needsHistory: Record<string, boolean> = {
    "name an older log": !FORMATS[unread.format].isDated && unread.role === "dev",
    "merge the branch": !FORMATS[format].isDated || changes.indexOf("merge the branch") > squash,
    "correct the typo": format === "numbered" && typo <= before.count,
  };
  return { ...story, changes: changes.filter((change) => !needsHistory[change]) };
}

/** Archiving lines that are alike to the letter has a test of its own, below. */
const changesFor = (format: FormatName) =>
  Object.keys(CHANGES).filter((change) => format !== "unstamped" || change !== "archive its first entries");

const between = (min: number, max: number) => fc.integer({ min, max });

const olderLogIn = (...formats: FormatName[]) =>
  fc.record({
    format: fc.constantFrom(...formats),
    role: fc.constantFrom("dev", "ops"),
    // A single date in the past may be invented, so one such entry alone is taken for new.
    count: between(2, 30),
  });

const storyIn = (format: FormatName): fc.Arbitrary<Story> =>
  fc
    .record({
      format: fc.constant(format),
      before: fc.record({ count: between(27, 45), lintEvery: fc.constant(3) }),
      after: fc.oneof(
        fc.record({ count: between(0, 19) }),
        fc.record({ count: between(22, 40) }),
        fc.record({ count: between(22, 40), lintEvery: fc.constantFrom(2, 3) }),
        fc.record({ count: between(22, 40), lintEvery: fc.constant(6) }),
        fc.record({ count: between(22, 40), blockedEvery: fc.constant(2) }),
      ),
      withEarlier: fc.boolean(),
      withLater: fc.boolean(),
      read: olderLogIn("stamped", "unstamped", "numbered", "jules"),
      unread: olderLogIn("stamped", "unstamped", "numbered", "jules"),
      imported: olderLogIn("stamped", "jules"),
      onBranch: between(1, 6),
      typo: between(1, 60),
      archived: between(3, 25),
      changes: fc.shuffledSubarray(changesFor(format), { minLength: 5 }),
    })
    .map(decidable);

/** The project as the story has it before any change: with a rule, entries on both sides, and an open branch. */
async function projectOf(story: Story): Promise<Project> {
  const project = new Project(FORMATS[story.format]);
  const [before, after] = [notesOf("b", story.before), notesOf("a", story.after)];
  const append = (notes: Note[]) => {
    project.append(notes);
    renumber(project, project.log, story.typo, mistyped(story.typo));
  };
  writeOlder(project, placeIn(project, "read", FORMATS[story.read.format], story.read.role), "r", story.read);
  writeOlder(project, unreadPath(story), "u", story.unread);
  project.commit();
  append(before.slice(0, -5));
  project.commit();

  project.git("switch", "--quiet", "--create", "side");
  project.append(notesOf("s", { count: story.onBranch, blockedEvery: 1 }));
  project.commit();
  project.git("switch", "--quiet", "main");

  append(before.slice(-5));
  if (!story.withEarlier) project.commit();
  await project.approveRule();
  if (!story.withLater) project.commit();
  append(after.slice(0, 5));
  project.commit();
  append(after.slice(5));
  project.commit();
  return project;
}

const countsOf = (course: Course) => ({
  episodes: course.count,
  recurrences: notesOf("", course).filter(({ text }) => text === LINT).length,
});

it("keeps a verdict and its counts through whatever is done to logs and history, and goes on counting", async () => {
  const verdicts = new Set<string>();
  const applied = new Set<string>();
  for (const [at, format] of (Object.keys(FORMATS) as FormatName[]).entries()) {
    const property = fc.asyncProperty(storyIn(format), async (story) => {
      const project = await projectOf(story);
      const first = await project.judgement();
      expect(first.after).toMatchObject(countsOf(story.after));
      verdicts.add(first.verdict);
      for (const change of story.changes) {
        CHANGES[change](project, story);
        expect(await project.judgement(), change).toEqual(first);
        applied.add(change);
      }
      project.append(notesOf("n", { count: 2, lintEvery: 2 }));
      expect(await project.judgement(), "two more entries").toMatchObject({
        before: first.before,
        after: { episodes: first.after.episodes + 2, recurrences: first.after.recurrences + 1 },
      });
    });
    await fc.assert(property, { ...RUNS, seed: RUNS.seed + at });
  }
  expect([...verdicts].sort()).toEqual(["harmful", "ignored", "too-early", "unclear", "working"]);
  expect(applied).toEqual(new Set(Object.keys(CHANGES)));
});
