import { posix } from "node:path";
import { OWN_LAYOUT, TEAM_LAYOUT } from "../../../domain/paths.js";
import { DEFAULT_ROLE } from "../../../domain/reflection.js";
import type { LogFormat, Reader } from "../format.js";
import { storyIn } from "../markdown/titles.js";
import { isDatabase } from "./forged.js";
import { readGuardrails } from "./guardrails.js";
import { isAboutFolder, isAtHome, isUnpublished } from "./homes.js";
import { readJson, readJsonLines } from "./json.js";
import { readJules } from "./jules.js";
import { readLearnings } from "./learnings.js";
import { readLessonSections } from "./lesson-sections.js";
import { readLessons } from "./lessons.js";
import { readMemory, withLoneLesson } from "./memory.js";
import { readMulch } from "./mulch.js";
import { readNotepad } from "./notepad.js";
import { readPatterns } from "./patterns.js";
import { readRalph } from "./ralph.js";
import { readRetrospective, readRetrospectives, readTaskReviews } from "./retrospective.js";
import { readSquad } from "./squad.js";
import { besideTopicFiles } from "./topic-index.js";
import { declaresOneLesson, isWriteUp, readWriteUp } from "./write-up.js";
import { readYaml } from "./yaml.js";

/** For a file whose place says nothing of its format. */
const readByExtension: Reader = (text, context) => {
  const extension = posix.extname(context.path).toLowerCase();
  if ([".jsonl", ".ndjson"].includes(extension) || isDatabase(extension)) return readJsonLines(text, context);
  if ([".json", ".jsonc"].includes(extension)) return readJson(text, context);
  if ([".yml", ".yaml"].includes(extension)) return readYaml(text, context);
  return (/learnings for future iterations/i.test(text) ? readRalph : readLessons)(text, context);
};

/** For a file that only the settings call a log. */
export const readNamed: Reader = (text, context) =>
  (/\.md$/i.test(context.path) && declaresOneLesson(text) ? readWriteUp : readByExtension)(text, context);

/** Any program may write a `progress.txt`. A loop's speaks of its iterations or names its stories. */
const tellsOfStories = (text: string) => /it[eé]ra[tcçz]/i.test(text) || storyIn(text) !== undefined;

const within = (folders: string[], names: string[]) => folders.flatMap((folder) => names.map((name) => folder + name));

/** The first format whose globs match a file reads it. */
export const FORMATS: LogFormat[] = [
  { name: "rotation", globs: ["agents/state/rotation.json"], read: readJson },
  { name: "reflections", globs: [TEAM_LAYOUT.log, OWN_LAYOUT.log], read: readJsonLines },
  // Its rows reach the reader as JSON lines; see forged.ts.
  { name: "forged", globs: ["**/forged.db"], read: readJsonLines },
  { name: "jules", globs: ["**/.jules/*.md"], read: readJules, roleOf: (path) => posix.parse(path).name },
  {
    name: "squad",
    globs: within([".squad", ".ai-team"], ["/agents/**/history*.md"]),
    read: readSquad,
    roleOf: (path) => posix.basename(posix.dirname(path)),
  },
  {
    name: "ralph",
    globs: within(["", "archive/**/", "**/*ralph*/**/"], ["progress*.txt", "progress*.md"]),
    read: readRalph,
  },
  { name: "learnings", globs: within(["**/.learnings/**/"], ["learnings*.md", "errors*.md"]), read: readLearnings },
  { name: "lessons", globs: ["**/tasks/lessons*/**/*.md"], read: withLoneLesson(readByExtension) },
  { name: "lessons", globs: ["**/tasks/lessons*.md"], read: besideTopicFiles(readByExtension) },
  {
    name: "lessons",
    globs: within(["**/"], ["lessons.md", "lessons[-_.]archive*.md", "napkin.md", "lessons[-_]learned.*"]),
    read: readByExtension,
  },
  {
    name: "ralph",
    globs: [
      ...within(["*/", "*/*/"], ["progress*.txt"]),
      ...within(["**/tasks/**/"], ["progress*.txt", "progress*.md"]),
    ],
    admits: tellsOfStories,
    read: readRalph,
  },
  { name: "ralph", globs: ["**/*ralph*/**/memories.md", "**/.agent/memories.md"], read: readRalph },
  { name: "ralph", globs: ["**/*ralph*/**/guardrails.md"], read: readGuardrails },
  {
    name: "memory",
    globs: within(["**/.claude/"], ["agent-memory/*/**/*.md", "agent-memory-local/*/**/*.md"]),
    read: readMemory,
    roleOf: (path) => /\.claude\/agent-memory[^/]*\/([^/]+)/i.exec(path)?.[1] ?? DEFAULT_ROLE,
  },
  { name: "memory", globs: within(["**/.claude/", "**/.agents/"], ["memory/**/*.md"]), read: readMemory },
  { name: "solutions", globs: ["**/docs/solutions/**/critical-patterns.md"], read: readPatterns },
  {
    name: "solutions",
    globs: ["**/docs/solutions/**/*.md"],
    liesAt: (path) => !isAboutFolder(path),
    admits: isWriteUp,
    read: readWriteUp,
  },
  {
    name: "notepad",
    globs: within(["**/.sisyphus/notepads/**/", "**/.omo/notepads/**/"], ["learnings.md", "issues.md"]),
    read: readNotepad,
  },
  { name: "scratchpad", globs: ["**/.cursor/scratchpad*.md"], read: readLessonSections },
  { name: "cline", globs: ["**/memory-bank/**/raw_reflection_log*.md"], read: readTaskReviews },
  { name: "retrospective", globs: ["**/.planning/retrospective.md"], read: readRetrospectives },
  {
    name: "retrospective",
    globs: within(["**/_bmad-output/**/", "**/docs/**/"], ["epic-*retro*.md", "retro*-epic-*.md"]),
    read: readRetrospective,
  },
  { name: "mulch", globs: ["**/.mulch/expertise/*.jsonl"], read: readMulch },
  {
    name: "lessons",
    globs: within(["**/", "**/agent[-_]"], ["learnings.md", "mistakes.md", "gotchas.md", "pitfalls.md"]),
    liesAt: isAtHome,
    admits: isUnpublished,
    read: readByExtension,
  },
];
