import { posix } from "node:path";
import { OWN_LAYOUT, TEAM_LAYOUT } from "../../../domain/paths.js";
import type { LogFormat, Reader } from "../format.js";
import { isDatabase } from "./forged.js";
import { readJson, readJsonLines } from "./json.js";
import { readJules } from "./jules.js";
import { readLearnings } from "./learnings.js";
import { readLessons } from "./lessons.js";
import { readRalph } from "./ralph.js";
import { readSquad } from "./squad.js";
import { readYaml } from "./yaml.js";

/** For a file whose place says nothing of its format. */
export const readByExtension: Reader = (text, context) => {
  const extension = posix.extname(context.path).toLowerCase();
  if ([".jsonl", ".ndjson"].includes(extension) || isDatabase(extension)) return readJsonLines(text, context);
  if ([".json", ".jsonc"].includes(extension)) return readJson(text, context);
  if ([".yml", ".yaml"].includes(extension)) return readYaml(text, context);
  return (/learnings for future iterations/i.test(text) ? readRalph : readLessons)(text, context);
};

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
  {
    name: "lessons",
    globs: within(
      ["**/"],
      [
        "tasks/lessons*.md",
        "tasks/lessons*/**/*.md",
        "lessons.md",
        "lessons[-_.]archive*.md",
        "napkin.md",
        "lessons[-_]learned.*",
      ],
    ),
    read: readByExtension,
  },
];
